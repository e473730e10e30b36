/**
 * What a language gives to a trip's file. Its recorder runs the program on each maze and prints what
 * happened. All three follow the same steps, which trip/trip.ts describes.
 */
export interface Recorder {
  /** Begins a line of comment. */
  readonly comment: string;
  /** Matches the name of a source file in a compiler's message. */
  readonly filePattern: RegExp;
  fileName(program: string): string;
  /** The program, with whatever hands control to the recorder before any of it runs. */
  hooked(program: string): string;
  /** The reverse, however an IDE has laid the hook out since. */
  unhooked(text: string): string;
  /** What follows the program. Each `"{{name}}"` in it stands for a setting from trip/settings.ts. */
  codeFor(program: string): string;
}
