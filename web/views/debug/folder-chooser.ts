/** A page that was opened as a file cannot fetch its compilers, so the user points to their folder. */
import { signal } from '@preact/signals-core';
import { html, nothing, type TemplateResult } from 'lit';
import { Directive, directive } from 'lit/directive.js';
import { chooseFolder } from '../../runners/compilers.js';

class FolderChooser extends Directive {
  /** Why the last folder that was chosen will not do. */
  readonly #refusal = signal<string | undefined>(undefined);

  render(onChosen: () => void): TemplateResult {
    const pick = ({ target }: Event): void =>
      ((target as Element).nextElementSibling as HTMLElement).click();
    const choose = async ({ target }: Event): Promise<void> => {
      const input = target as HTMLInputElement;
      const files = [...(input.files ?? [])];
      input.value = '';
      this.#refusal.value = await chooseFolder(files);
      if (this.#refusal.value === undefined) onChosen();
    };
    const refusal = this.#refusal.value;
    return html`<div class="folder-chooser">
      <button type="button" class="primary" @click=${pick}>Choose the compilers folder</button>
      <input type="file" webkitdirectory data-testid="compilers-folder" hidden @change=${choose} />
      ${refusal ? html`<p class="problem" role="alert">${refusal}</p>` : nothing}
    </div>`;
  }
}

export const folderChooser: (onChosen: () => void) => unknown = directive(FolderChooser);
