/** What a runner hands to the judge. A runner starts a process or a worker, and tells only what happened. */
import type { CompileError, Fault, Source, Warning } from '../languages/language.js';

export interface RunRequest {
  /** The text for standard input. */
  readonly maze: string;
  /** Files that must hold the maze too, in an otherwise empty working folder. */
  readonly files: readonly string[];
}

/**
 * `finished` is exit code 0, whatever a thread threw. `stack` and `memory` are for a runner that
 * sees them itself: the judge also knows them by an error's type. `stalled` is a program that waits
 * without computing. `our-limit` is a run that met a limit which the judge does not have.
 */
export type Ending =
  'finished' | 'crash' | 'stack' | 'memory' | 'timeout' | 'stalled' | 'flood' | 'our-limit';

export interface Run {
  readonly ending: Ending;
  /** As printed, up to the end of the run, however that came. `GAP` stands for any part left out. */
  readonly stdout: string;
  readonly stderr: string;
  /** The text of each file that it made in its working folder, by name. */
  readonly written?: Readonly<Record<string, string>> | undefined;
  /** Processor time on a computer like the user's own, measured or estimated. */
  readonly seconds: number;
  /** How a crash ended, such as "signal SIGSEGV" or "exit code 1". */
  readonly status?: string | undefined;
  /** With the ending `our-limit`: which limit the run met, in a sentence. */
  readonly limit?: string | undefined;
  /** What the runner saw that is not on standard error. It may be a bad index that did not stop the run. */
  readonly fault?: Fault | undefined;
}

export interface Program {
  /** Runs it once, from a fresh state. A rejection ends the diagnosis with that reason. */
  run(request: RunRequest): Promise<Run>;
  /** The same, with checks that stop it at its first bad index. Undefined if there are none. */
  inspect?(request: RunRequest): Promise<Run | undefined>;
  /** The time limit for each maze. */
  readonly seconds: number;
  /** Its times are estimates, scaled from those in a browser. */
  readonly estimated?: boolean | undefined;
  /** It is absent when the user gave a command to run, and not a file. */
  readonly source?: Source | undefined;
  /** How many runs may go on at once; 1 by default. */
  readonly lanes?: number | undefined;
  /** The warnings from compiling it. */
  readonly warnings?: readonly Warning[] | undefined;
  /** It compiled only after we added a header. This is the verdict, unless its logic fails too. */
  readonly compileError?: CompileError | undefined;
}
