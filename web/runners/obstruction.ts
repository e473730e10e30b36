/** Reasons why the page could not run a program, as errors that can be thrown. */
import type { Obstacle } from './protocol.js';

/** Its message gives the cause and what to do. It says nothing against the student's program. */
export class Obstruction extends Error {
  readonly kind: Obstacle['kind'];

  constructor(kind: Obstacle['kind'], message: string) {
    super(message);
    this.kind = kind;
  }
}

export const OTHER_WAYS =
  'You can also use the command "maze-tac-toe check", or submit to the USACO judge.';

const BROKEN = `The compiler stopped working. This browser may be too old, or short of memory. Close other tabs and try again, or update the browser. ${OTHER_WAYS}`;

/** An error that we did not foresee is a failure of ours too, and goes to the console. */
export function obstacleFrom(error: unknown): Obstacle {
  if (error instanceof Obstruction) return { kind: error.kind, message: error.message };
  if (!(error instanceof DOMException && error.name === 'AbortError')) console.warn(error);
  return { kind: 'broken', message: BROKEN };
}
