import { isHiddenFolder, isPassedOver, sortNaturally } from "../../shared/io/packages/names.ts";
import { LIMITS } from "../../shared/limits.ts";

/** A file that the user handed over, or their pasted text. */
export interface PickedFile {
  readonly name: string;
  readonly blob: Blob;
  /** Found in a dropped folder, where answer files and the like are passed over. */
  readonly inFolder?: boolean;
}

/** A file, or a folder with the files in it, whose names then begin with the folder's. */
export interface Choice {
  readonly name: string;
  readonly files: readonly PickedFile[];
}

export function textFile(name: string, text: string): PickedFile {
  return { name, blob: new Blob([text]) };
}

export function chosenFiles(files: Iterable<File>): Choice[] {
  return [...files].map((blob) => ({ name: blob.name, files: [{ name: blob.name, blob }] }));
}

/** The one of `files` that the server calls `name`, or the zip that holds it. */
export function fileCalled(files: readonly PickedFile[], name: string): PickedFile | undefined {
  // The server names a lone zip's members as they are, and others after their zip.
  return files.find((file) => files.length === 1 || `${name}/`.startsWith(`${file.name}/`));
}

/** What was dropped, with folders opened. Call it during the event: the list empties afterwards. */
export async function droppedFiles({ items, files }: DataTransfer): Promise<Choice[]> {
  const entries = [...items].flatMap((item) => item.webkitGetAsEntry() ?? []);
  if (!entries.some((entry) => entry.isDirectory)) return chosenFiles(files);
  return Promise.all(
    entries.map(async (entry) => ({ name: entry.name, files: await filesUnder(entry, false) })),
  );
}

/** Those that were saved, moved or deleted after they were chosen, and cannot be sent whole. */
export async function changedFiles(files: readonly PickedFile[]): Promise<PickedFile[]> {
  const needed = files.filter(({ name, inFolder }) => !(inFolder && isPassedOver(name)));
  const verdicts = await Promise.all(needed.map(({ blob }) => hasChanged(blob)));
  return needed.filter((_, index) => verdicts[index]);
}

/** Chromium refuses to read such a file. Firefox reads it, but keeps the old size for slices. */
async function hasChanged(blob: Blob): Promise<boolean> {
  // The server will refuse it, so it is not worth reading.
  if (blob.size > LIMITS.inputBytes) return false;
  let length = 0;
  const counter = new WritableStream<Uint8Array>({
    write: (piece) => void (length += piece.length),
  });
  try {
    await blob.stream().pipeTo(counter);
    return length !== blob.size;
  } catch {
    return true;
  }
}

async function filesUnder(entry: FileSystemEntry, inFolder: boolean): Promise<PickedFile[]> {
  if (entry.isFile) {
    const blob = await new Promise<File>((...settle) =>
      (entry as FileSystemFileEntry).file(...settle),
    );
    return [{ name: entry.fullPath.slice(1), blob, inFolder }];
  }
  const children = await childrenOf(entry as FileSystemDirectoryEntry);
  const wanted = children.filter((child) => child.isFile || !isHiddenFolder(child.name));
  const files = (await Promise.all(wanted.map((child) => filesUnder(child, true)))).flat();
  return inFolder ? files : sortNaturally(files);
}

async function childrenOf(folder: FileSystemDirectoryEntry): Promise<FileSystemEntry[]> {
  const reader = folder.createReader();
  const children: FileSystemEntry[] = [];
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((...settle) =>
      reader.readEntries(...settle),
    );
    if (batch.length === 0) return children;
    children.push(...batch);
  }
}
