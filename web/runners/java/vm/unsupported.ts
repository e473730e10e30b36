/**
 * The program needs something that real Java has and this machine lacks. No Java code can catch it,
 * so the run ends here instead of going on wrongly. The message completes "It needs …".
 */
export class Unsupported extends Error {}

export function unsupported(what: string): never {
  throw new Unsupported(what);
}
