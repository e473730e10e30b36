/** Text with a Copy button. Where the clipboard is refused, the text is shown selected. */
import { html, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';

async function copy(event: Event): Promise<void> {
  const box = (event.currentTarget as Element).closest('.copy-box');
  const [field, note] = [box?.querySelector('textarea'), box?.querySelector('output')];
  if (!field || !note) return;
  // The clipboard holds one thing at a time.
  for (const other of (note.getRootNode() as ParentNode).querySelectorAll('.copy-box output'))
    other.textContent = '';
  try {
    await navigator.clipboard.writeText(field.value);
    note.value = 'Copied.';
  } catch {
    field.focus();
    field.select();
    note.value = 'Selected: press Ctrl+C or ⌘C.';
  }
}

interface CopyOptions {
  readonly primary?: boolean;
}

export function copyBox(
  name: string,
  text: string,
  rows: number,
  { primary }: CopyOptions = {},
): TemplateResult {
  return html`<div class="copy-box">
    <textarea readonly wrap="off" translate="no" rows=${rows} aria-label=${name} .value=${text}></textarea>
    <div class="row">
      <button type="button" class=${primary ? 'primary' : ''} @click=${copy}>Copy ${name.toLowerCase()}</button>
      ${keyed(text, html`<output></output>`)}
    </div>
  </div>`;
}
