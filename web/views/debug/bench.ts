import type { Signal } from '@preact/signals-core';
import type { LanguageId } from '../../../src/check/languages/language.js';
import type { Attempts } from './attempts.js';
import type { MazeBox } from './maze-box.js';
import type { Draft } from './program/draft.js';

/** What the workbench's parts need of it. */
export interface Bench {
  readonly draft: Draft;
  readonly attempts: Attempts;
  readonly mazeBox: MazeBox;
  /** What became of the last thing that the student tried. */
  readonly notice: Signal<string>;
  load(source: string, language?: LanguageId): void;
  check(): void;
  run(): void;
  goToLine(line: number): void;
}
