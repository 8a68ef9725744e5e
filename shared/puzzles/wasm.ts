/** The exports of a kernel, from the base64 that the build writes beside its source. */
export function instantiate<Exports>(base64: string): Exports {
  const binary = atob(base64);
  const bytes = new Uint8Array(binary.length);
  for (let at = 0; at < bytes.length; at++) bytes[at] = binary.charCodeAt(at);
  return new WebAssembly.Instance(new WebAssembly.Module(bytes)).exports as Exports;
}
