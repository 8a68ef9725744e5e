import { unzipSync } from "fflate";
import { archiveFormat, blobSource } from "../../shared/io/files/source.ts";
import { MIB } from "../../shared/limits.ts";
import { fileCalled, type PickedFile } from "../submit/picked-file.ts";

/** A zip is opened in memory, on the page's own thread, which one quoted line is not always worth. */
const LARGEST_ZIP_BYTES = 64 * MIB;

/** The text of the file that the server calls `name`: one of `files`, or in a zip among them. */
export async function* contentOf(
  files: readonly PickedFile[],
  name: string,
): AsyncGenerator<Uint8Array> {
  const file = fileCalled(files, name);
  if (!file) return;
  const format = archiveFormat(new Uint8Array(await file.blob.slice(0, 4).arrayBuffer()));
  if (format === "zip") {
    yield* zipMember(file.blob, files.length === 1 ? name : name.slice(file.name.length + 1));
  } else if (format === "gzip") {
    yield* gunzip(file.blob);
  } else {
    yield* blobSource(name, file.blob).read(0, file.blob.size);
  }
}

async function* zipMember(zip: Blob, name: string): AsyncGenerator<Uint8Array> {
  if (zip.size > LARGEST_ZIP_BYTES) return;
  const members = unzipSync(new Uint8Array(await zip.arrayBuffer()), {
    filter: (member) => member.name === name && member.originalSize <= LARGEST_ZIP_BYTES,
  });
  yield* Object.values(members);
}

async function* gunzip(gzip: Blob): AsyncGenerator<Uint8Array> {
  const reader = gzip.stream().pipeThrough(new DecompressionStream("gzip")).getReader();
  for (let next = await reader.read(); !next.done; next = await reader.read()) yield next.value;
}
