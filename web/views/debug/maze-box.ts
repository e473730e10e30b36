/**
 * The maze that Run uses. It is the page's, the one that a check failed on, the one that an
 * experiment changed, or the student's own. Typing in any of them makes it their own. The maze that
 * was theirs until then is kept too, and both are stored, so that they outlast the tab.
 */
import { batch, computed, effect, untracked } from '@preact/signals-core';
import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { CONTEST_MAX_SIZE } from '../../../src/binding/limits.js';
import type { Failure } from '../../../src/check/diagnose/report.js';
import { mazeOfRule } from '../../../src/check/ladder/ladder.js';
import { borderCrop } from '../../../src/draw/ground.js';
import { MazeError } from '../../../src/messages/error.js';
import { formatMaze, type Maze, readMaze } from '../../../src/model/maze.js';
import type { Field } from '../../state/state.js';
import { choices } from '../../widgets/controls.js';
import { saveFile } from '../../widgets/files.js';
import type { Tools } from '../view.js';
import type { Autosave } from './program/autosave.js';

/** Longer than this, the page's maze is far beyond any contest program. */
const LONGEST_TEXT = 50_000;

const LABELS = {
  failing: 'Failing',
  changed: 'Changed',
  own: 'Mine',
  ownBefore: 'Mine, before',
  page: "Page's",
};

export type Origin = keyof typeof LABELS;

interface Contents extends Partial<Record<Exclude<Origin, 'page'>, string>> {
  readonly origin: Origin;
}

const FIRST: Contents = { origin: 'page' };

export class MazeBox {
  readonly #contents: Field<Contents>;
  readonly #pageText: Tools['mazeText'];
  readonly #autosave: Autosave | undefined;
  readonly #onChange: (origin: Origin) => void;
  #lastWhole: Maze | undefined;

  readonly text = computed((): string => {
    const { origin, ...texts } = this.#contents.value;
    if (origin !== 'page') return texts[origin] ?? '';
    const text = this.#pageText.value;
    return text.trim() && text.length < LONGEST_TEXT ? text : mazeOfRule('one-win').maze;
  });

  /** With an error, the maze is the last one that had none. */
  readonly reading = computed((): { maze: Maze | undefined; error?: MazeError } => {
    try {
      this.#lastWhole = readMaze(this.text.value);
      return { maze: this.#lastWhole };
    } catch (error) {
      if (!(error instanceof MazeError)) throw error;
      return { maze: this.#lastWhole, error };
    }
  });

  constructor(
    { state, mazeText, onShow }: Pick<Tools, 'state' | 'mazeText' | 'onShow'>,
    autosave: Autosave | undefined,
    onChange: (origin: Origin) => void,
  ) {
    this.#contents = state.field<Contents>('mazes', { first: FIRST });
    this.#pageText = mazeText;
    this.#autosave = autosave;
    this.#onChange = onChange;
    effect(() => {
      if (onShow.value) untracked(() => this.#matchStorage());
    });
  }

  get origin(): Origin {
    return this.#contents.value.origin;
  }

  choose(origin: Origin): void {
    this.#change({ origin });
  }

  /** Takes a whole new maze as the student's own. */
  paste(own: string): void {
    const before = this.#contents.value.own;
    const isWorthKeeping = before?.trim() && before !== own;
    this.#change({ origin: 'own', own, ...(isWorthKeeping && { ownBefore: before }) });
    this.#autosave?.store.writeMazes(this.#contents.value);
  }

  /** After a failed check, Run takes the maze in the picture. */
  offer({ maze, experiments }: Failure): void {
    const changed = experiments[0]?.maze ?? '';
    this.#contents.value = { ...this.#contents.value, origin: 'failing', failing: maze, changed };
  }

  /** After a pass, no maze is failing any longer. */
  withdraw(): void {
    const { failing: _failing, changed: _changed, ...rest } = this.#contents.value;
    const wasOffered = rest.origin === 'failing' || rest.origin === 'changed';
    this.#contents.value = wasOffered ? { ...rest, origin: rest.own ? 'own' : 'page' } : rest;
  }

  clear(): void {
    this.#contents.value = FIRST;
  }

  /** The buttons that say which maze Run takes. With only one maze there are none. */
  chooser(): unknown {
    const contents = this.#contents.value;
    const origins = (Object.keys(LABELS) as Origin[])
      .filter((origin) => origin === 'page' || origin === contents.origin || contents[origin])
      .map((value) => ({ value, label: LABELS[value] }));
    if (origins.length === 1) return nothing;
    return html`<div class="maze-chooser">
      <span class="quiet" aria-hidden="true">Maze:</span>
      ${choices('Which maze to run', origins, contents.origin, (origin) => this.choose(origin))}
    </div>`;
  }

  render(run: () => void): TemplateResult {
    const { maze, error } = this.reading.value;
    const onKey = (event: KeyboardEvent): void => {
      if (event.key !== 'Enter' || !(event.ctrlKey || event.metaKey)) return;
      event.preventDefault();
      run();
    };
    const save = (): void =>
      saveFile('maze.in', maze && !error ? formatMaze(maze) : this.text.value);
    return html`<div class="maze-box">
      <div class="box-title">
        <label for="program-maze">Maze to run</label>
        <button type="button" class="link" aria-label="Save maze" @click=${save}>Save</button>
      </div>
      <textarea
        id="program-maze"
        data-testid="program-maze"
        aria-label="Maze to run"
        aria-invalid=${error !== undefined}
        wrap="off"
        translate="no"
        spellcheck="false"
        autocapitalize="off"
        autocomplete="off"
        autocorrect="off"
        .value=${live(this.text.value)}
        @input=${({ target }: Event) => this.#type((target as HTMLTextAreaElement).value)}
        @keydown=${onKey}
      ></textarea>
      ${error ? html`<p class="problem" role="alert">${error.message}</p>` : nothing}
      ${error || !maze || isLegal(maze) ? nothing : html`<p class="warning">A contest maze is at most ${CONTEST_MAX_SIZE} cells wide, with walls all round. A right program may fail on this one.</p>`}
    </div>`;
  }

  #type(own: string): void {
    if (this.origin !== 'own') this.paste(own);
    else {
      this.#change({ origin: 'own', own });
      this.#autosave?.store.writeMazes(this.#contents.value);
    }
  }

  /** A new tab takes the stored mazes. A tab of an earlier release has a maze that was never stored. */
  #matchStorage(): void {
    const [contents, store] = [this.#contents.value, this.#autosave?.store];
    const stored = store?.readMazes();
    if (!stored?.own?.trim()) {
      if (contents.own?.trim()) store?.writeMazes(contents);
    } else if (!contents.own)
      this.#contents.value = {
        ...contents,
        ...stored,
        ...(contents === FIRST && { origin: 'own' }),
      };
  }

  #change(change: Contents): void {
    batch(() => {
      this.#contents.value = { ...this.#contents.value, ...change };
      this.#onChange(change.origin);
    });
  }
}

function isLegal(maze: Maze): boolean {
  return maze.size <= CONTEST_MAX_SIZE && borderCrop(maze) > 0;
}
