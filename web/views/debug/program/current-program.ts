/** The program in the editor, and which language it is taken for. */
import { signal } from '@preact/signals-core';
import type { LanguageId } from '../../../../src/check/languages/language.js';
import { recognise } from '../../../../src/check/languages/languages.js';
import { LONGEST_SOURCE } from '../../../runners/protocol.js';
import type { Autosave } from './autosave.js';
import { NO_PROGRAM, STARTERS } from './starters.js';
import type { EditorProgram } from './store.js';

/** Without a language, its text decides. */
export type NewProgram = Omit<EditorProgram, 'language'> & {
  readonly language?: LanguageId | undefined;
};

export class CurrentProgram {
  /** Absent for someone else's program, which is never stored. */
  readonly autosave: Autosave | undefined;
  readonly #unstored = signal<EditorProgram>(NO_PROGRAM);

  constructor(autosave?: Autosave) {
    this.autosave = autosave;
  }

  get value(): EditorProgram {
    const { source, language, bytes } = this.autosave?.program ?? this.#unstored.value;
    return { source, language, bytes };
  }

  /** An earlier release may have stored such a program, and a class may have one. */
  get isTooLong(): boolean {
    return this.value.source.length > LONGEST_SOURCE;
  }

  /** An edit drops the file's bytes. A language that was chosen stays until the text looks like another. */
  type(source: string): void {
    const before = this.value;
    if (source === before.source) return;
    // The editor is empty while the program is too long for it, so this is the start of another.
    if (this.isTooLong) this.replace({ source });
    else {
      const recognised = recognise(source);
      const changed = recognised && recognised !== recognise(before.source);
      this.#write({ source, language: changed ? recognised : before.language });
    }
  }

  /** Starter code that has not been touched changes to the new language's. */
  choose(language: LanguageId): void {
    const before = this.value;
    const isStarter = before.source === STARTERS[before.language];
    this.#write(isStarter ? { source: STARTERS[language], language } : { ...before, language });
  }

  replace({ source: text, language, bytes }: NewProgram): void {
    const source = text.replace(/\r\n?/g, '\n');
    this.autosave?.setAside();
    this.#write({ source, bytes, language: language ?? recognise(source) ?? this.value.language });
  }

  #write(program: EditorProgram): void {
    if (this.autosave) this.autosave.write(program);
    else this.#unstored.value = program;
  }
}
