import type { Signal } from '@preact/signals-core';
import type { Attempts } from './attempts.js';
import type { MazeBox } from './maze-box.js';
import type { CurrentProgram, NewProgram } from './program/current-program.js';

/** What the workbench's parts need of it. */
export interface Bench {
  readonly program: CurrentProgram;
  readonly attempts: Attempts;
  readonly mazeBox: MazeBox;
  /** What became of the last thing that the student tried. */
  readonly notice: Signal<string>;
  load(program: NewProgram): void;
  check(): void;
  run(): void;
  goToCode(line?: number): void;
}
