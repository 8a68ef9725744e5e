import MurmurHash3 from "imurmurhash";

/** 53 bits of a hash of the text. */
export function fingerprintOf(text: string): number {
  return MurmurHash3(text, 0).result() * 2 ** 21 + (MurmurHash3(text, 1).result() >>> 11);
}
