/** Buttons that several views use. */
import { html, nothing, type TemplateResult } from 'lit';
import { type IconName, icon } from '../draw/icons.js';

interface ButtonOptions {
  readonly icon?: IconName;
  readonly primary?: boolean;
  readonly disabled?: boolean;
}

/** With an icon, the label is its name for screen readers and its tooltip. */
export function button(
  label: string,
  action: () => void,
  options: ButtonOptions = {},
): TemplateResult {
  const { icon: name, primary = false, disabled = false } = options;
  // A button that is really disabled would drop the keyboard's focus at the end of a walk.
  return html`<button
    type="button"
    class="${name ? 'square' : ''} ${primary ? 'primary' : ''}"
    aria-disabled=${disabled}
    aria-label=${name ? label : nothing}
    title=${name ? label : nothing}
    @click=${() => disabled || action()}
  >${name ? icon(name) : label}</button>`;
}

export interface Choice<Value> {
  readonly value: Value;
  readonly label: string;
  /** Shown in place of the label. */
  readonly content?: unknown;
}

/** A row of buttons of which one is pressed. */
export function choices<Value>(
  name: string,
  options: readonly Choice<Value>[],
  chosen: Value,
  choose: (value: Value) => void,
  kind = 'segments',
): TemplateResult {
  const one = ({ value, label, content }: Choice<Value>): TemplateResult =>
    html`<button
      type="button"
      aria-pressed=${value === chosen}
      aria-label=${content ? label : nothing}
      title=${content ? label : nothing}
      @click=${() => choose(value)}
    >${content ?? label}</button>`;
  return html`<div class=${kind} role="group" aria-label=${name}>${options.map(one)}</div>`;
}

/** With or without a separator of thousands: 6996, 6,996, 6 996, 6.996 or 6'996. */
const WHOLE_NUMBER = /^\d{1,9}$|^\d{1,3}([,.'’\s]\d{3}){1,2}$/;

/** Asks for a whole number. Enter submits it without a form, which a sandboxed frame would block. */
export function numberPrompt(
  label: string,
  action: string,
  submit: (value: number) => void,
): TemplateResult {
  const send = (event: Event): void => {
    const input = (event.currentTarget as Element).closest('.prompt')?.querySelector('input');
    if (!input) return;
    const valid = WHOLE_NUMBER.test(input.value.trim());
    input.setCustomValidity(valid ? '' : 'Type a whole number.');
    if (!input.reportValidity()) return;
    const value = Number(input.value.replace(/\D/g, ''));
    input.value = '';
    submit(value);
  };
  const onKey = (event: KeyboardEvent): void => {
    if (event.key !== 'Enter') return;
    event.preventDefault();
    send(event);
  };
  const forgive = ({ target }: Event): void => (target as HTMLInputElement).setCustomValidity('');
  return html`<div class="prompt row">
    <label><span>${label}</span> <input inputmode="numeric" autocomplete="off" size="5" @keydown=${onKey} @input=${forgive} /></label>
    <button type="button" class="primary" @click=${send}>${action}</button>
  </div>`;
}
