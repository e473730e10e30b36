// Downloads of a class, as the learning platforms make them.
import { strToU8, zipSync } from 'fflate';

/** A name that ends in a slash is an empty folder. */
export function zipOf(files, options) {
  const bytes = (contents) => (typeof contents === 'string' ? strToU8(contents) : contents);
  const entries = Object.entries(files).map(([name, contents]) => [name, bytes(contents)]);
  return Buffer.from(zipSync(Object.fromEntries(entries), options));
}

/** Quick to check: they break the rules `one-win` and `runs`. */
export const SAYS_ZERO = 'input()\nprint(0)\n';
export const SAYS_ONE = '#include <stdio.h>\nint main(void) { puts("1"); }\n';
export const JAVA =
  'public class Main {\n  public static void main(String[] a) { System.out.println(0); }\n}\n';
