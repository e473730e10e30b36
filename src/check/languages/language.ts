/** What each language declares about itself, and what is read from a compiler or a runtime. */

export type LanguageId = 'c' | 'cpp' | 'java' | 'python';

export interface Source {
  readonly language: LanguageId;
  readonly text: string;
  /** The name, without its folder, by which compilers and traces point at it. */
  readonly file: string;
  /** The bytes of a file that has not been edited since it was opened. They are what is compiled. */
  readonly bytes?: Uint8Array | undefined;
}

/**
 * What went wrong in a run, by the exception's type or by the check that failed. `input` is a read
 * that met something unexpected, or nothing. `file` is a file that could not be opened.
 */
export type FaultKind =
  'stack' | 'memory' | 'index' | 'division' | 'null' | 'input' | 'file' | 'missing-return';

/** A place in the student's own source, and what happened there. */
export interface Fault {
  /** For people to read. It may quote the student's own words, so decide by `kind` instead. */
  readonly message: string;
  /** Absent if it is none of these kinds. */
  readonly kind?: FaultKind | undefined;
  /** It counts from 1. */
  readonly line?: number | undefined;
  /** The text of that line. */
  readonly code?: string | undefined;
}

export interface CompileError {
  /** All that the compiler said. */
  readonly output: string;
  readonly fault: Fault | undefined;
}

export interface Warning {
  readonly code:
    | 'debug-output'
    | 'reads-file'
    | 'writes-file'
    | 'whitespace'
    | 'choose-cpp'
    | 'choose-cpp11'
    | 'missing-header'
    | 'missing-return'
    | 'mixed-input'
    | 'out-of-bounds'
    | 'close-to-limit'
    | 'slow-beyond-contest';
  readonly message: string;
}

export interface Language {
  readonly name: string;
  /** The endings of its files, in lower case and with the dot. The first is the usual one. */
  readonly endings: readonly string[];
  /** The judge's limit for each maze. */
  readonly seconds: number;
  /** Prints a board line, if the student's board is called `board`. */
  readonly boardLine: string;
  /** What to do with that line if the board is an array. */
  readonly gridAdvice: string;
  /** Prints a base-3 number as a board line of letters. */
  readonly lettersLine: string;
  recognises(text: string): boolean;
  /** Reads the first error from what its compiler said. */
  compilerFault(output: string, source: Source): Fault | undefined;
  /** Reads what went wrong from a run's standard error. */
  runFault(stderr: string, source: Source): Fault | undefined;
  /** Advice for a right program that we can run, and that the judge may refuse. */
  beforeSubmitting?(text: string): string | undefined;
}
