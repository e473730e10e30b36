/** The program in the editor, and which language it is taken for. */
import { signal } from '@preact/signals-core';
import type { LanguageId } from '../../../../src/check/languages/language.js';
import { recognise } from '../../../../src/check/languages/languages.js';
import type { Submission } from '../../../runners/protocol.js';
import type { Keeper } from './keeper.js';
import { NO_PROGRAM, STARTERS } from './starters.js';

export class Draft {
  /** Absent for someone else's program, which is never stored. */
  readonly keeper: Keeper | undefined;
  readonly #unkept = signal(NO_PROGRAM);

  constructor(keeper?: Keeper) {
    this.keeper = keeper;
  }

  get program(): Submission {
    const { source, language } = this.keeper?.program ?? this.#unkept.value;
    return { source, language };
  }

  /** A language that the student chose stays until the text looks like another. */
  type(source: string): void {
    const before = this.program;
    if (source === before.source) return;
    const recognised = recognise(source);
    const changed = recognised && recognised !== recognise(before.source);
    this.#write({ source, language: changed ? recognised : before.language });
  }

  /** Starter code that has not been touched follows the choice. */
  choose(language: LanguageId): void {
    const { source, language: before } = this.program;
    this.#write({ source: source === STARTERS[before] ? STARTERS[language] : source, language });
  }

  replace(text: string, named?: LanguageId): void {
    const source = text.replace(/\r\n?/g, '\n');
    this.keeper?.setAside();
    this.#write({ source, language: named ?? recognise(source) ?? this.program.language });
  }

  #write(program: Submission): void {
    if (this.keeper) this.keeper.write(program);
    else this.#unkept.value = program;
  }
}
