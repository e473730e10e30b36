/** Inside the worker that runs a program, in any language: its clock, its output and how it ends. */
import type { Ending, Run } from '../../../src/check/judge/run.js';
import { FLOOD_BYTES, JUDGE_MEGABYTES } from '../../../src/check/languages/limits.js';

export const MEMORY_LIMIT = JUDGE_MEGABYTES * 2 ** 20;

/** A message takes far longer than a write. After this many, there is one each millisecond. */
const PROMPT_MESSAGES = 3000;
/** Only the first few messages are spent on less than a line. */
const PART_LINE_MESSAGES = 100;

export type Stream = 'stdout' | 'stderr';

/** Posted as the run goes, because a worker that must be ended can say no more. */
export interface Printed extends Record<Stream, string> {
  /** More may have been printed since, and not yet posted. */
  readonly lagging: boolean;
}

/** The rest of a run. Its seconds are this browser's. */
export type End = Omit<Run, Stream>;

// Both are held here, as one is sealed off from Python and the other is replaced.
const post: (printed: Printed) => void = self.postMessage.bind(self);
const now = performance.now.bind(performance);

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

/** For one run, which begins when this is made. */
export class RunMonitor {
  readonly #start = now();
  readonly #bytes = { stdout: 0, stderr: 0, files: 0 };
  readonly #decoders = { stdout: new TextDecoder(), stderr: new TextDecoder() };
  #unposted = { stdout: '', stderr: '' };
  #messages = 0;

  /** The program's clocks are slowed with it, so one that works until a deadline gets as far. */
  constructor(slowdown: number) {
    performance.now = () => this.#start + (now() - this.#start) / slowdown;
    Date.now = () => Math.floor(performance.timeOrigin + performance.now());
  }

  count(place: Stream | 'files', bytes: number): void {
    this.#bytes[place] += bytes;
    if (this.#bytes[place] > FLOOD_BYTES) throw new Halt('flood');
  }

  print(stream: Stream, bytes: Uint8Array): void {
    const text = this.#decoders[stream].decode(bytes.subarray(0, FLOOD_BYTES), { stream: true });
    this.#unposted[stream] += text;
    this.count(stream, bytes.length);
    const worthPosting = this.#messages < PART_LINE_MESSAGES || text.includes('\n');
    if (worthPosting && this.#messages < PROMPT_MESSAGES + now() - this.#start) this.#post();
  }

  /** Returns the seconds that the run took. */
  stop(): number {
    this.#post();
    return (now() - this.#start) / 1000;
  }

  #post(): void {
    post({ ...this.#unposted, lagging: ++this.#messages >= PROMPT_MESSAGES });
    this.#unposted = { stdout: '', stderr: '' };
  }
}
