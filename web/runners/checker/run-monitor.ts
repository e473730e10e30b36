/**
 * Watches one run from inside its worker, in any language: its clock, its output and how it ends.
 *
 * A worker whose program never stops has to be ended, and can then say no more. So output is posted
 * line by line as the run goes. A message costs far more than a line, though, and some programs print
 * millions. So the worker has an allowance of messages, and lines wait together once that is spent.
 */
import type { Ending, Run } from '../../../src/check/judge/run.js';
import { FLOOD_BYTES, JUDGE_MEGABYTES } from '../../../src/check/languages/limits.js';
import { withBytesAt } from './growing-file.js';

export const MEMORY_LIMIT = JUDGE_MEGABYTES * 2 ** 20;

/** Each run may post this many messages, even for parts of lines, before it uses the allowance. */
const FREE_MESSAGES = 50;
const LARGEST_ALLOWANCE = 3000;
/** The allowance grows by one message in this time. */
const MILLISECONDS_PER_MESSAGE = 4;
const NEWLINE = 10;

export type Stream = 'stdout' | 'stderr';

export interface Printed extends Record<Stream, string> {
  /** More may have been printed since, and not yet posted. */
  readonly lagging: boolean;
}

/** All that is known of a run but its output. Its seconds are as this browser measured them. */
export type End = Omit<Run, Stream>;

// These are kept here because Python's worker later deletes the first, and each run replaces the second.
const post: (printed: Printed) => void = self.postMessage.bind(self);
const now = performance.now.bind(performance);

/** The allowance is empty at this time, and refills from then on. */
let allowanceSpentAt = Number.NEGATIVE_INFINITY;

/** Takes a message from the allowance, if it has one. */
function spendMessage(): boolean {
  const time = now();
  const oldest = time - LARGEST_ALLOWANCE * MILLISECONDS_PER_MESSAGE;
  const next = Math.max(allowanceSpentAt, oldest) + MILLISECONDS_PER_MESSAGE;
  if (next <= time) allowanceSpentAt = next;
  return next <= time;
}

/** Ends a run. It is thrown through the student's program, which cannot catch it. */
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

/** The run begins when this is made. */
export class RunMonitor {
  readonly #start = now();
  readonly #mostSeconds: number;
  readonly #bytes = { stdout: 0, stderr: 0, files: 0 };
  readonly #decoders = { stdout: new TextDecoder(), stderr: new TextDecoder() };
  readonly #unposted: Record<Stream, Uint8Array> = {
    stdout: new Uint8Array(),
    stderr: new Uint8Array(),
  };
  #messages = 0;
  #lagging = false;

  /** The program's clocks are slowed as much as it is, so one that works until a deadline gets as far. */
  constructor(slowdown: number, mostSeconds = Number.POSITIVE_INFINITY) {
    this.#mostSeconds = mostSeconds;
    performance.now = () => this.#start + (now() - this.#start) / slowdown;
    Date.now = () => Math.floor(performance.timeOrigin + performance.now());
  }

  /** A runtime that calls this now and then ends its own late runs, and need not be started again. */
  haltIfLate(): void {
    if (now() - this.#start > 1000 * this.#mostSeconds) throw new Halt('timeout');
  }

  count(destination: Stream | 'files', bytes: number): void {
    this.#bytes[destination] += bytes;
    if (this.#bytes[destination] > FLOOD_BYTES) throw new Halt('flood');
  }

  print(stream: Stream, bytes: Uint8Array): void {
    const waiting = this.#unposted[stream];
    const kept = bytes.length > FLOOD_BYTES ? bytes.subarray(0, FLOOD_BYTES) : bytes;
    this.#unposted[stream] = withBytesAt(waiting, waiting.length, kept);
    this.count(stream, bytes.length);
    if (this.#messages < FREE_MESSAGES) this.#post(false);
    else if (bytes.includes(NEWLINE)) this.#postLine();
  }

  /** Returns the seconds that the run took. */
  stop(): number {
    this.#post(false);
    return (now() - this.#start) / 1000;
  }

  #postLine(): void {
    if (spendMessage()) this.#post(false);
    // The checker is told once that lines have begun to wait.
    else if (!this.#lagging) this.#post(true);
  }

  #post(lagging: boolean): void {
    post({ stdout: this.#take('stdout'), stderr: this.#take('stderr'), lagging });
    this.#lagging = lagging;
    this.#messages++;
  }

  #take(stream: Stream): string {
    const bytes = this.#unposted[stream];
    this.#unposted[stream] = bytes.subarray(0, 0);
    return this.#decoders[stream].decode(bytes, { stream: true });
  }
}
