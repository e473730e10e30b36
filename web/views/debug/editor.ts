/** The box for the program, with its line numbers, its language and its buttons. */
import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Language } from '../../../src/diagnose/program.js';
import { button } from '../../widgets/controls.js';
import type { Check } from './check.js';
import { BUGGY_EXAMPLE } from './example.js';
import { LANGUAGE_NAMES } from './language.js';

const typed = (event: Event): string => (event.target as HTMLInputElement).value;

function scrollNumbers({ target }: Event): void {
  const box = target as HTMLElement;
  box.previousElementSibling?.scrollTo(0, box.scrollTop);
}

/** Brings a line of the program into sight, without moving the page or the focus. */
export function scrollToLine(root: ParentNode, line: number): void {
  const box = root.querySelector('.source textarea');
  if (!box) return;
  const height = Number.parseFloat(getComputedStyle(box).lineHeight);
  box.scrollTo(0, line * height - box.clientHeight / 2);
}

export function editor(
  check: Check,
  markedLine: number | undefined,
  open: (file: File) => void,
): TemplateResult {
  const { source, language, displaced } = check.state;
  const onKey = (event: KeyboardEvent): void => {
    if (event.key !== 'Enter' || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    check.start();
  };
  const onFile = ({ target }: Event): void => {
    const input = target as HTMLInputElement;
    if (input.files?.[0]) open(input.files[0]);
    input.value = '';
  };
  const pickFile = ({ target }: Event): void =>
    ((target as Element).nextElementSibling as HTMLElement).click();
  const bringBack = (): void =>
    displaced && check.load(displaced.source, displaced.language, BUGGY_EXAMPLE);
  const numbers = source.split('\n').map((_, index) => index + 1);
  return html`<div class="editor">
    <div class="row">
      <h2 id="program-name">Your program</h2>
      <select aria-label="Language" .value=${live(language)} @change=${(event: Event) => check.choose(typed(event) as Language)}>
        ${Object.entries(LANGUAGE_NAMES).map(([value, name]) => html`<option value=${value} .selected=${value === language}>${name}</option>`)}
      </select>
      <button type="button" @click=${pickFile}>Open file</button>
      <input type="file" hidden @change=${onFile} />
    </div>
    <div class="source" translate="no" .style=${`--marked:${markedLine ?? -9}`}>
      <pre aria-hidden="true">${numbers.join('\n')}</pre>
      <textarea
        data-testid="program-input"
        aria-labelledby="program-name"
        placeholder="Paste your C++, Java, Python or C here, or drop its file."
        wrap="off"
        spellcheck="false"
        autocapitalize="off"
        autocomplete="off"
        autocorrect="off"
        .value=${live(source)}
        @input=${(event: Event) => check.type(typed(event))}
        @keydown=${onKey}
        @scroll=${scrollNumbers}
      ></textarea>
    </div>
    <div class="row">
      <button type="button" class="primary check" data-testid="program-check" title="Ctrl+Enter" @click=${() => check.start()}>Check</button>
      ${check.status.value ? button('Stop', () => check.stop()) : nothing}
      ${displaced && displaced.source !== source ? button('Bring back the last program', bringBack) : nothing}
      <span role="alert">${check.notice.value}</span>
    </div>
  </div>`;
}
