/** The maze that a program failed: Bessie's walk, the right boards, and what was printed. */
import { signal } from '@preact/signals-core';
import { html, nothing, type TemplateResult } from 'lit';
import type { Failure } from '../../../src/diagnose/report.js';
import { formatNumber } from '../../../src/messages/words.js';
import { type Board, EMPTY_BOARD } from '../../../src/model/board.js';
import { type Maze, readMaze } from '../../../src/model/maze.js';
import { solveMaze } from '../../../src/model/solution.js';
import { walkCells } from '../../../src/model/walk.js';
import { smallBoard } from '../../draw/board.js';
import { stage } from '../../stage/stage.js';
import { prefersStillness } from '../../state/playback.js';
import { button } from '../../widgets/controls.js';
import { copyBox } from '../../widgets/copy-box.js';
import { saveFile } from '../../widgets/files.js';
import { liveBoard } from '../../widgets/large-board.js';
import { WalkPlayer } from '../../widgets/walk-player.js';
import type { Tools } from '../view.js';

const MOST_BOARDS = 6;
/** A larger maze needs its zoom, and so is shown whole. */
const LARGEST_FLAT = 13;

/** Down to the last that is not all wall, without the size line and the top border. */
function rowsInUse(maze: string): number {
  return maze.replace(/[#\s]+$/, '').split('\n').length - 2;
}

export function printed(name: string, text: string): TemplateResult | undefined {
  // It may scroll, so the keyboard must be able to reach it.
  return text.trim() === ''
    ? undefined
    : html`<pre class="printed" translate="no" tabindex="0" role="group" aria-label=${name}>${text.trimEnd()}</pre>`;
}

export class Evidence {
  readonly failure: Failure;
  readonly player: WalkPlayer;
  readonly #tools: Tools;
  readonly #maze: Maze;
  readonly #boards: readonly Board[];
  readonly #chosen = signal<Board | undefined>(undefined);

  constructor(tools: Tools, failure: Failure) {
    this.failure = failure;
    this.#tools = tools;
    this.#maze = readMaze(failure.maze);
    this.#boards = solveMaze(this.#maze).boards.slice(0, MOST_BOARDS);
    this.player = new WalkPlayer(tools, {
      walk: () => {
        const board = this.#chosen.value;
        return { maze: this.#maze, cells: board ? walkCells(this.#maze, board) : failure.walk };
      },
      pausedAt: signal<number | undefined>(undefined),
      restsAtEnd: true,
    });
  }

  render(): TemplateResult {
    const { expected, got, stdout, maze } = this.failure;
    const { size } = this.#maze;
    const scene = this.player.scene ?? { maze: this.#maze, bessie: this.#maze.start };
    const walks = this.player.scene !== undefined;
    const more = expected - this.#boards.length;
    const rows = rowsInUse(maze);
    // Many tiny mazes are a corridor above a field of hay, which would leave the corridor small.
    const flat = size <= LARGEST_FLAT && rows + 1 <= size / 2;
    return html`<div class="evidence ${flat ? 'flat' : ''}" .style=${`--shape:${(size - 2) / (rows + 0.7)}`}>
      <div class="walk">${stage(scene, this.#tools)}</div>
      ${walks ? this.player.controls() : nothing}
      <div class="answers">
        <div class="right">
          <h3>Right answer</h3>
          <div class="row tight">
            <strong>${formatNumber(expected)}</strong>
            ${this.#boards.map((board) => this.#boardButton(board))}
            ${more > 0 ? html`<span class="quiet">+${formatNumber(more)}</span>` : nothing}
          </div>
        </div>
        <div class="wrong">
          <h3>Yours printed</h3>
          ${got === null ? (printed('What it printed', stdout) ?? html`<p>nothing</p>`) : html`<strong>${formatNumber(got)}</strong>`}
        </div>
        ${walks ? html`<div class="told">${liveBoard(this.#tools.lit, scene.board ?? EMPTY_BOARD)}${this.player.sentence()}</div>` : nothing}
      </div>
    </div>`;
  }

  /** The run as text, to repeat it in one's own IDE. */
  renderText(): TemplateResult {
    const { maze, got, stdout, stderr } = this.failure;
    const saidMore = got !== null && stdout.trim() !== '' && stdout.trim() !== String(got);
    const beside = button('Save maze', () => saveFile('maze.in', maze));
    return html`${saidMore ? html`<h3>Its output</h3>${printed('What it printed', stdout)}` : nothing}
    <h3>Try this maze yourself</h3>
    ${copyBox('Maze', maze, Math.min(this.#maze.size + 1, 9), { beside })}
    ${stderr.trim() ? html`<h3>Its error output</h3>${printed('Error output', stderr)}` : nothing}`;
  }

  #boardButton(board: Board): TemplateResult {
    const chosen = board === this.#chosen.value;
    const toggle = (): void => {
      this.#chosen.value = chosen ? undefined : board;
      this.player.playback.reset();
      this.play();
    };
    return html`<button type="button" title="Show the walk to this board" aria-pressed=${chosen} @click=${toggle}>${smallBoard(board)}</button>`;
  }

  play(): void {
    if (!prefersStillness()) this.player.playback.play();
  }
}
