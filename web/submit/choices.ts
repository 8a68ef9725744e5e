// The files and folders on the form. A browser tells only their names, which may be equal.
import { UniqueNames } from "../../shared/io/packages/answer-paths.ts";
import { changedFiles, type Choice, type PickedFile } from "./picked-file.ts";

/** The files in which the server has found errors. */
const faulty = new WeakSet<Blob>();

export function markFaulty(files: readonly PickedFile[]): void {
  for (const { blob } of files) faulty.add(blob);
}

export function clearFaulty(files: readonly PickedFile[]): void {
  for (const { blob } of files) faulty.delete(blob);
}

export function isFaulty({ blob }: PickedFile): boolean {
  return faulty.has(blob);
}

/** Their files, with a number added to a name that came before: `a.in (2)`, `tests (2)/1.in`. */
export function filesOf(choices: readonly Choice[]): PickedFile[] {
  const names = new UniqueNames();
  return choices.flatMap(({ name, files }) => {
    const own = names.claim(name);
    return files.map((file) => ({ ...file, name: own + file.name.slice(name.length) }));
  });
}

/** Those of `choices` that are faulty or have changed on disk, and have a namesake in `added`. */
export async function outdatedBy(
  choices: readonly Choice[],
  added: readonly Choice[],
): Promise<Choice[]> {
  const names = new Set(added.map(({ name }) => name));
  const namesakes = choices.filter(({ name }) => names.has(name));
  const changes = await Promise.all(namesakes.map(({ files }) => changedFiles(files)));
  return namesakes.filter(({ files }, index) => changes[index].length > 0 || files.some(isFaulty));
}

/** Each of `added` takes the place of an outdated choice or a faulty file of its name, or goes last. */
export function withChoices(
  choices: readonly Choice[],
  added: readonly Choice[],
  outdated: readonly Choice[],
): Choice[] {
  const all = [...choices];
  for (const choice of added.filter(({ files }) => files.length > 0)) {
    const old = outdated.find((old) => old.name === choice.name && all.includes(old));
    const folder = old ? undefined : mendedFolder(all, choice);
    if (folder) all[folder.index] = folder.mended;
    else all[old ? all.indexOf(old) : all.length] = choice;
  }
  return all;
}

/** The folder with `added` in place of its faulty file of that name, if only one file fits. */
function mendedFolder(
  choices: readonly Choice[],
  { name, files: [added] }: Choice,
): { index: number; mended: Choice } | undefined {
  const fits = (file: PickedFile): boolean => isFaulty(file) && file.name.endsWith(`/${name}`);
  if (added.inFolder || choices.flatMap(({ files }) => files.filter(fits)).length !== 1) return;
  const index = choices.findIndex(({ files }) => files.some(fits));
  const files = choices[index].files.map((file) =>
    fits(file) ? { ...file, blob: added.blob } : file,
  );
  return { index, mended: { ...choices[index], files } };
}

export function withoutFiles(choices: readonly Choice[], removed: readonly PickedFile[]): Choice[] {
  const blobs = new Set(removed.map(({ blob }) => blob));
  return choices
    .map(({ name, files }) => ({ name, files: files.filter(({ blob }) => !blobs.has(blob)) }))
    .filter(({ files }) => files.length > 0);
}
