/** Opens the archives that scripts/java/Pack.java writes. */
import { unzipSync } from 'fflate';

/** Class files by their classes' names, and other files by their own. */
export function openJar(bytes: Uint8Array): Map<string, Uint8Array> {
  return new Map(
    Object.entries(unzipSync(bytes)).map(([path, file]) => [path.replace(/\.class$/, ''), file]),
  );
}
