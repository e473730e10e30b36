/** The limits on one run, and the ways that it can end, for every language. */
import {
  type Ending,
  FLOOD_BYTES,
  JUDGE_MEGABYTES,
  type Run,
} from '../../../src/diagnose/program.js';

export const MEMORY_LIMIT = JUDGE_MEGABYTES * 2 ** 20;

/** Thrown through the program, which cannot catch it. */
export class Halt extends Error {
  readonly ending: Ending;

  constructor(ending: Ending, message = '') {
    super(message);
    this.ending = ending;
  }
}

export function endingOf(error: unknown): Ending {
  if (error instanceof Halt) return error.ending;
  return /call stack|too much recursion/i.test(String(error)) ? 'stack' : 'crash';
}

export function exited(code: number): Pick<Run, 'ending' | 'status'> {
  return code === 0 ? { ending: 'finished' } : { ending: 'crash', status: `exit code ${code}` };
}

/** Counts all that one run writes, to a stream or a file. */
export function floodGate(): (bytes: number) => void {
  let total = 0;
  return (bytes) => {
    if (total > FLOOD_BYTES) throw new Halt('flood');
    total += bytes;
  };
}

export function answerFile(written: readonly NonNullable<Run['written']>[]): Run['written'] {
  return written.find(({ name }) => name.endsWith('.out')) ?? written[0];
}
