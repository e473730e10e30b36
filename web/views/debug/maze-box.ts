/** The maze that Run uses: the page's, a failing one, or the student's own, which is never overwritten. */
import { batch, computed } from '@preact/signals-core';
import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { CONTEST_MAX_SIZE } from '../../../src/binding/limits.js';
import { mazeOfRule } from '../../../src/check/ladder/ladder.js';
import { borderCrop } from '../../../src/draw/ground.js';
import { MazeError } from '../../../src/messages/error.js';
import { formatMaze, type Maze, readMaze } from '../../../src/model/maze.js';
import type { Field } from '../../state/state.js';
import { choices } from '../../widgets/controls.js';
import { saveFile } from '../../widgets/files.js';
import type { Tools } from '../view.js';

/** Longer than this, the page's maze is far beyond any contest program. */
const LONGEST_TEXT = 50_000;
const MOST_ROWS = 9;

export type Origin = 'page' | 'failing' | 'own';

const LABELS: Readonly<Record<Origin, string>> = {
  page: "Page's",
  failing: 'Failing',
  own: 'Mine',
};

interface Contents extends Partial<Record<Exclude<Origin, 'page'>, string>> {
  readonly origin: Origin;
}

export class MazeBox {
  readonly #contents: Field<Contents>;
  readonly #pageText: Tools['mazeText'];
  readonly #onChange: (origin: Origin) => void;
  #lastWhole: Maze | undefined;

  readonly #text = computed((): string => {
    const { origin, ...texts } = this.#contents.value;
    if (origin !== 'page') return texts[origin] ?? '';
    const text = this.#pageText.value;
    return text.trim() && text.length < LONGEST_TEXT ? text : mazeOfRule('one-win').maze;
  });

  /** With an error, the maze is the last that was whole. */
  readonly reading = computed((): { maze: Maze | undefined; error?: MazeError } => {
    try {
      this.#lastWhole = readMaze(this.#text.value);
      return { maze: this.#lastWhole };
    } catch (error) {
      if (!(error instanceof MazeError)) throw error;
      return { maze: this.#lastWhole, error };
    }
  });

  constructor(tools: Pick<Tools, 'state' | 'mazeText'>, onChange: (origin: Origin) => void) {
    this.#contents = tools.state.field<Contents>('mazes', { first: { origin: 'page' } });
    this.#pageText = tools.mazeText;
    this.#onChange = onChange;
  }

  type(own: string): void {
    this.#change({ origin: 'own', own });
  }

  offerFailing(failing: string): void {
    const { origin, own = '' } = this.#contents.value;
    const keepsOwn = origin === 'own' && own.trim() !== '';
    this.#contents.value = { own, failing, origin: keepsOwn ? 'own' : 'failing' };
  }

  clear(): void {
    this.#contents.value = { origin: 'page' };
  }

  render(run: () => void): TemplateResult {
    const contents = this.#contents.value;
    const { maze, error } = this.reading.value;
    const origins = (['page', 'failing', 'own'] as const)
      .filter((origin) => origin === 'page' || origin === contents.origin || contents[origin])
      .map((value) => ({ value, label: LABELS[value] }));
    const onKey = (event: KeyboardEvent): void => {
      if (event.key !== 'Enter' || !(event.ctrlKey || event.metaKey)) return;
      event.preventDefault();
      run();
    };
    const save = (): void =>
      saveFile('maze.in', maze && !error ? formatMaze(maze) : this.#text.value);
    const isLegal = error || !maze || (maze.size <= CONTEST_MAX_SIZE && borderCrop(maze) > 0);
    return html`<div class="maze-box">
      <div class="row tight">
        <label for="program-maze">Maze</label>
        ${origins.length > 1 ? choices('Which maze to run', origins, contents.origin, (origin) => this.#change({ origin })) : html`<span class="quiet">Change it, or paste another.</span>`}
      </div>
      <div class="fields"><textarea
        id="program-maze"
        data-testid="program-maze"
        aria-label="Maze to run"
        aria-invalid=${error !== undefined}
        rows=${Math.min(MOST_ROWS, Math.max(4, this.#text.value.split('\n').length))}
        wrap="off"
        translate="no"
        spellcheck="false"
        autocapitalize="off"
        autocomplete="off"
        autocorrect="off"
        .value=${live(this.#text.value)}
        @input=${({ target }: Event) => this.type((target as HTMLTextAreaElement).value)}
        @keydown=${onKey}
      ></textarea>
      <button type="button" class="save" aria-label="Save maze" @click=${save}>Save</button>
      <button type="button" class="run" data-testid="program-run" title="Run your program on this maze (Ctrl+Shift+Enter)" @click=${run}>Run</button></div>
      ${error ? html`<p class="problem" role="alert">${error.message}</p>` : nothing}
      ${isLegal ? nothing : html`<p class="warning">A contest maze is at most ${CONTEST_MAX_SIZE} cells wide, with walls all round. A right program may fail on this one.</p>`}
    </div>`;
  }

  #change(change: Contents): void {
    batch(() => {
      this.#contents.value = { ...this.#contents.value, ...change };
      this.#onChange(change.origin);
    });
  }
}
