/** What the diagnosis needs from whoever runs a student's program: the command, or the page. */
import type { Fault, Warning } from './report.js';

export type Language = 'c' | 'cpp' | 'java' | 'python';

/** The judge's limits for each maze. */
export const JUDGE_SECONDS: Readonly<Record<Language, number>> = {
  c: 2,
  cpp: 2,
  java: 4,
  python: 4,
};
export const JUDGE_MEGABYTES = 256;

/** Debugging lines can fill megabytes, so only this much output is a flood. */
export const FLOOD_BYTES = 8 << 20;

export interface RunRequest {
  /** For standard input. */
  readonly maze: string;
  /** Files that must hold the maze too, in an otherwise empty working folder. */
  readonly files: readonly string[];
}

/** `stalled` is a program that waits without computing. `stack` is a stack overflow. */
export type Ending = 'finished' | 'crash' | 'stack' | 'memory' | 'timeout' | 'stalled' | 'flood';

export interface Run {
  readonly ending: Ending;
  /** Long output may lose its middle, but never its last lines. */
  readonly stdout: string;
  readonly stderr: string;
  /** Processor time, where that can be had. For a time-out, the limit that was applied. */
  readonly seconds: number;
  /** How a crash ended, such as "signal SIGSEGV" or "exit code 1". */
  readonly status?: string | undefined;
  /** A file that the program made in its working folder: `NAME.out`, if there are several. */
  readonly written?: { readonly name: string; readonly text: string } | undefined;
  /** Where it went wrong, if the run itself shows that. */
  readonly fault?: Fault | undefined;
}

export interface Program {
  /** Runs it once, from a fresh state. A rejection ends the diagnosis with that reason. */
  run(request: RunRequest): Promise<Run>;
  /** Runs it again with memory checks. */
  inspect?(request: RunRequest): Promise<Fault | undefined>;
  /** Searched for the names of the files that it reads. */
  readonly source?: string | undefined;
  /** How many runs may go on at once; 1 by default. */
  readonly lanes?: number | undefined;
  /** It can be run only on the diagnosis's fixed mazes, so nothing is shrunk. */
  readonly replayed?: boolean | undefined;
  /** From compiling it. */
  readonly warnings?: readonly Warning[] | undefined;
  /** It compiled only with our help. This is the verdict, unless its logic fails too. */
  readonly compileError?: CompileError | undefined;
}

export interface CompileError {
  /** All that the compiler said. */
  readonly output: string;
  readonly fault: Fault | undefined;
}
