/** The faults that reading can find. */
export type ReadFault =
  | 'out-of-memory'
  | 'text-too-long'
  | 'empty'
  | 'no-maze'
  | 'too-large'
  | 'size-mismatch'
  | 'bad-cell'
  | 'bad-square'
  | 'short-row'
  | 'long-row'
  | 'missing-row'
  | 'extra-row'
  | 'no-start'
  | 'two-starts'
  | 'two-mazes'
  | 'no-size-or-border'
  | 'contest-form'
  | 'contest-size'
  | 'contest-border';

export type MazeErrorCode =
  ReadFault | 'bad-board' | 'bad-argument' | 'cannot-generate' | 'cannot-load' | 'no-webassembly';

export interface ErrorPlace {
  readonly line: number;
  readonly column: number;
  readonly excerpt: string;
}

/** Everything that this package refuses. The message is meant for a student to read. */
export class MazeError extends Error {
  /** Minifying renames the class, and consoles print this name. */
  static override readonly name = 'MazeError';
  override readonly name = 'MazeError';
  readonly code: MazeErrorCode;
  /** Counted from 1, or null when the error is not about a place in a text. */
  readonly line: number | null;
  readonly column: number | null;
  /** Two lines: the text around the place, and a caret under it. Empty without a place. */
  readonly excerpt: string;

  constructor(code: MazeErrorCode, message: string, place?: ErrorPlace) {
    super(message);
    this.code = code;
    this.line = place?.line ?? null;
    this.column = place?.column ?? null;
    this.excerpt = place?.excerpt ?? '';
  }
}

export function outOfMemory(): MazeError {
  return new MazeError('out-of-memory', 'There is not enough memory for this maze.');
}

/** Returns the value, or refuses it by name. */
export function wholeNumber(name: string, value: unknown, min: number, max: number): number {
  if (typeof value === 'number' && Number.isInteger(value) && value >= min && value <= max) {
    return value;
  }
  throw new MazeError('bad-argument', `The ${name} must be a whole number from ${min} to ${max}.`);
}
