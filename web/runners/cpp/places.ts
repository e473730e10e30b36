/** From a browser's stack trace to the addresses that a module's line table knows. */

const HEADER_BYTES = 8;
const CODE_SECTION = 10;

/** The offset in the module of each call, with the innermost first. Safari gives none. */
export function placesIn({ stack = '' }: Error): number[] {
  return [...stack.matchAll(/wasm-function\[\d+\]:(0x[\da-f]+)/g)].map(([, place]) =>
    Number(place),
  );
}

/** The line table counts from the start of the code. A section is an id, a LEB128 size and a body. */
export function codeOffset(module: Uint8Array): number {
  let at = HEADER_BYTES;
  while (at < module.length) {
    const id = module[at++];
    let size = 0;
    for (let shift = 0, more = true; more; shift += 7) {
      const byte = module[at++] ?? 0;
      size |= (byte & 0x7f) << shift;
      more = byte > 0x7f;
    }
    if (id === CODE_SECTION) break;
    at += size;
  }
  return at;
}
