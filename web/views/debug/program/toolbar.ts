/** Above the editor: the language, and the ways in which a program comes and goes. */
import { signal } from '@preact/signals-core';
import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { javaNames } from '../../../../src/check/languages/java/names.js';
import type { LanguageId } from '../../../../src/check/languages/language.js';
import { LANGUAGE_IDS, LANGUAGES } from '../../../../src/check/languages/languages.js';
import { counted } from '../../../../src/messages/words.js';
import { button } from '../../../widgets/controls.js';
import { saveFile } from '../../../widgets/files.js';
import { copyButton } from '../copy-button.js';
import { type Choice, menu } from '../menu.js';
import type { Draft } from './draft.js';
import type { Keeper } from './keeper.js';
import { STARTERS } from './starters.js';

export interface ToolbarActions {
  openFiles(files: readonly File[]): void;
  load(source: string, language: LanguageId): void;
  forget(): void;
}

const WHEN = { month: 'short', day: 'numeric', hour: 'numeric', minute: '2-digit' } as const;

export function saveProgram({ program: { source, language }, keeper }: Draft): void {
  const name = language === 'java' ? javaNames(source).mainClass : 'maze';
  saveFile(`${name ?? 'Main'}${LANGUAGES[language].endings[0]}`, source);
  keeper?.noteTakenAway();
}

/** Versions of one program begin alike, so each is known by a line that the one on show lacks. */
function tellingLine(source: string, onShow: string): string {
  const lines = source.split('\n').map((line) => line.trim());
  return lines.find((line) => !onShow.includes(line)) ?? lines.find(Boolean) ?? '';
}

export class Toolbar {
  readonly #draft: Draft;
  readonly #actions: ToolbarActions;
  readonly #asksToForget = signal(false);

  constructor(draft: Draft, actions: ToolbarActions) {
    this.#draft = draft;
    this.#actions = actions;
  }

  render(): TemplateResult {
    const { program, keeper } = this.#draft;
    const choose = ({ target }: Event): void =>
      this.#draft.choose((target as HTMLSelectElement).value as LanguageId);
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
      <button type="button" title="A program, or a whole class's files or ZIP" @click=${pick}>Open</button>
      <input type="file" data-testid="program-file" multiple hidden @change=${open} />
      ${button('Save', () => saveProgram(this.#draft))}
      ${copyButton(
        'Copy',
        () => program.source,
        () => keeper?.noteTakenAway(),
      )}
      ${keeper ? this.#earlier(keeper) : nothing}
    </div>`;
  }

  #earlier(keeper: Keeper): unknown {
    const { source: onShow, language } = keeper.program;
    const { load, forget } = this.#actions;
    const asks = this.#asksToForget.value;
    const ask = (): void => {
      this.#asksToForget.value = true;
    };
    const onOpen = (): void => {
      this.#asksToForget.value = false;
      keeper.refresh();
    };
    const panel = (choice: Choice): TemplateResult => {
      const items = keeper.earlier.map(
        ({ source, language, savedAt }) =>
          html`<li><button type="button" @click=${choice(() => load(source, language))}>
            <span>${LANGUAGES[language].name}, ${counted(source.trimEnd().split('\n').length, 'line')}</span>
            <span class="quiet">${new Date(savedAt).toLocaleString('en', WHEN)}</span>
            <code translate="no">${tellingLine(source, onShow).slice(0, 80)}</code>
          </button></li>`,
      );
      return html`${items.length > 0 ? html`<ol aria-label="Earlier programs">${items}</ol>` : html`<p class="quiet">When a program is replaced, it waits here. This browser keeps the last ten.</p>`}
        ${asks ? html`<p class="warning" role="alert">This forgets every program kept for this site, and empties the editor.</p>` : nothing}
        <div class="row tight">
          ${button(
            'Start afresh',
            choice(() => load(STARTERS[language], language)),
          )}
          ${button(asks ? 'Yes, forget them all' : 'Forget them all', asks ? choice(forget) : ask)}
        </div>`;
    };
    return menu({ kind: 'earlier', label: 'Earlier', panel, onOpen });
  }
}
