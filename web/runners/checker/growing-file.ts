/**
 * Writes into a file that is kept in memory, and returns the file's new contents. Both of the WASI
 * libraries that we use copy the whole file for each write, which takes minutes for a large one.
 * This doubles the room instead. `data` must begin its buffer, and be the only user of it.
 */
export function withBytesAt(data: Uint8Array, at: number, bytes: Uint8Array): Uint8Array {
  const length = Math.max(data.length, at + bytes.length);
  const mustGrow = length > data.buffer.byteLength;
  const written = new Uint8Array(mustGrow ? new ArrayBuffer(2 * length) : data.buffer, 0, length);
  if (mustGrow) written.set(data);
  else written.fill(0, data.length, at);
  written.set(bytes, at);
  return written;
}
