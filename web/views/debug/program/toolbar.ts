/** The bar above the editor: the language, Open, Save, Copy, and the earlier programs. */
import { signal } from '@preact/signals-core';
import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { javaNames } from '../../../../src/check/languages/java/names.js';
import type { LanguageId } from '../../../../src/check/languages/language.js';
import { LANGUAGE_IDS, LANGUAGES } from '../../../../src/check/languages/languages.js';
import { counted } from '../../../../src/messages/words.js';
import { LONGEST_SOURCE } from '../../../runners/protocol.js';
import { button } from '../../../widgets/controls.js';
import { saveFile } from '../../../widgets/files.js';
import { copyButton } from '../copy-button.js';
import { type Choice, menu } from '../menu.js';
import type { Autosave } from './autosave.js';
import type { CurrentProgram } from './current-program.js';
import { STARTERS } from './starters.js';
import type { EditorProgram } from './store.js';

export interface ToolbarActions {
  openFiles(files: readonly File[]): void;
  load(program: EditorProgram): void;
  forget(): void;
}

const WHEN = { month: 'short', day: 'numeric', hour: 'numeric', minute: '2-digit' } as const;

/** A file that was opened and not edited is saved byte for byte, since that is what was checked. */
export function saveProgram({ value, autosave }: CurrentProgram): void {
  const { source, language, bytes } = value;
  // The start of a text is enough to name it, and a huge one would take long to search.
  const start = source.slice(0, LONGEST_SOURCE);
  const name = language === 'java' ? javaNames(start).mainClass : 'maze';
  saveFile(`${name ?? 'Main'}${LANGUAGES[language].endings[0]}`, bytes?.slice() ?? source);
  autosave?.noteTakenAway();
}

/** Versions of one program all begin alike, so the list shows a line that the one in the editor lacks. */
function tellingLine(source: string, onShow: string): string {
  const linesOf = (text: string): string[] => text.split('\n').map((line) => line.trim());
  const [lines, shown] = [linesOf(source), new Set(linesOf(onShow))];
  return lines.find((line) => line && !shown.has(line)) ?? lines.find(Boolean) ?? '';
}

export class Toolbar {
  readonly #program: CurrentProgram;
  readonly #actions: ToolbarActions;
  readonly #asksToForget = signal(false);

  constructor(program: CurrentProgram, actions: ToolbarActions) {
    this.#program = program;
    this.#actions = actions;
  }

  render(): TemplateResult {
    const { value: program, autosave, isTooLong } = this.#program;
    const choose = ({ target }: Event): void =>
      this.#program.choose((target as HTMLSelectElement).value as LanguageId);
    const pick = ({ target }: Event): void =>
      ((target as Element).nextElementSibling as HTMLElement).click();
    const open = ({ target }: Event): void => {
      const input = target as HTMLInputElement;
      this.#actions.openFiles([...(input.files ?? [])]);
      input.value = '';
    };
    return html`<div class="program-bar row tight">
      <select aria-label="Language" .value=${live(program.language)} @change=${choose}>
        ${LANGUAGE_IDS.map((id) => html`<option value=${id} .selected=${id === program.language}>${LANGUAGES[id].name}</option>`)}
      </select>
      <button type="button" title="Open a program's file" @click=${pick}>Open</button>
      <input type="file" data-testid="program-file" multiple hidden @change=${open} />
      ${button('Save', () => saveProgram(this.#program), { primary: isTooLong || autosave?.risk.value !== undefined })}
      ${copyButton(
        'Copy',
        () => program.source,
        () => autosave?.noteTakenAway(),
      )}
      ${autosave ? this.#earlier(autosave) : nothing}
    </div>`;
  }

  #earlier(autosave: Autosave): unknown {
    const { source: onShow, language } = autosave.program;
    const { load, forget } = this.#actions;
    const asks = this.#asksToForget.value;
    const ask = (): void => {
      this.#asksToForget.value = true;
    };
    const onOpen = (): void => {
      this.#asksToForget.value = false;
      autosave.refresh();
    };
    const panel = (choice: Choice): TemplateResult => {
      const items = autosave.earlier.map(
        ({ source, language, bytes, savedAt }) =>
          html`<li><button type="button" @click=${choice(() => load({ source, language, bytes }))}>
            <span>${LANGUAGES[language].name}, ${counted(source.trimEnd().split('\n').length, 'line')}</span>
            <span class="quiet">${new Date(savedAt).toLocaleString('en', WHEN)}</span>
            <code translate="no">${tellingLine(source, onShow).slice(0, 80)}</code>
          </button></li>`,
      );
      return html`${items.length > 0 ? html`<ol aria-label="Earlier programs">${items}</ol>` : nothing}
        <p class="quiet">When you replace a program, this browser keeps it here, up to ten. A browser can delete what it keeps: Safari does after a week without a visit. To be safe, press Save.</p>
        ${asks ? html`<p class="warning" role="alert">This forgets every program and maze kept for this site, and empties the editor.</p>` : nothing}
        <div class="row tight">
          ${button(
            'Start afresh',
            choice(() => load({ source: STARTERS[language], language })),
          )}
          ${button(asks ? 'Yes, forget them all' : 'Forget them all', asks ? choice(forget) : ask)}
        </div>`;
    };
    return menu({ kind: 'earlier', label: 'Earlier', panel, onOpen });
  }
}
