/** A maze with its rows and columns numbered, its winning boards, and a walk through it. */
import { computed, type ReadonlySignal, signal } from '@preact/signals-core';
import { html, nothing, type TemplateResult } from 'lit';
import { borderCrop } from '../../../src/draw/ground.js';
import { UNIT } from '../../../src/draw/shapes.js';
import { formatNumber } from '../../../src/messages/words.js';
import { type Board, EMPTY_BOARD } from '../../../src/model/board.js';
import { cellAt, type Maze, WALL } from '../../../src/model/maze.js';
import { solveMaze } from '../../../src/model/solution.js';
import { walkCells } from '../../../src/model/walk.js';
import { smallBoard } from '../../draw/board.js';
import { stage } from '../../stage/stage.js';
import { prefersStillness } from '../../state/playback.js';
import { liveBoard } from '../../widgets/large-board.js';
import { legend } from '../../widgets/legend.js';
import { WalkPlayer } from '../../widgets/walk-player.js';
import type { Tools } from '../view.js';

const MOST_BOARDS = 9;
/** Of a larger answer, these few are only a taste. */
const FEW_BOARDS = 2;
const MOST_NUMBERS = 13;

export interface Subject {
  readonly maze: Maze;
  /** The cells of the walk that shows the point. */
  readonly walk?: readonly number[] | undefined;
  /** The step of that walk at which a program's boards run out. */
  readonly lostAt?: number | null | undefined;
  readonly outOfDate?: boolean;
}

export type FigureTools = Pick<Tools, 'speed' | 'running' | 'announce' | 'lit'>;

/** Rows and columns count from 0 at the outer wall, as in a program's array. */
function numbered(maze: Maze, picture: unknown): TemplateResult {
  const { size, cells } = maze;
  const crop = borderCrop(maze) / UNIT;
  const span = size - 2 * crop;
  // Many tiny mazes are a corridor above a field of hay, which would leave the corridor small.
  const lastOpenRow = cellAt(
    maze,
    cells.findLastIndex((content) => content !== WALL),
  ).row;
  const isCut = lastOpenRow < size - 3;
  const height = isCut ? lastOpenRow + 1.6 - crop : span;
  const stride = size <= MOST_NUMBERS ? 1 : size <= 2 * MOST_NUMBERS ? 2 : Math.ceil(size / 40) * 5;
  const ruler = (kind: string, length: number): TemplateResult => {
    const numbers = Array.from({ length: size }, (_, index) => ({ index, at: index + 0.5 - crop }))
      .filter(({ index, at }) => index % stride === 0 && at > 0.4 && at < length - 0.4)
      .map(({ index, at }) => html`<span .style=${`--at:${(100 * at) / length}%`}>${index}</span>`);
    return html`<div class="ruler ${kind}" aria-hidden="true" title="Counted from 0, at the outer wall">${numbers}</div>`;
  };
  return html`<div class="numbered ${isCut ? 'cut' : ''}" .style=${`--shape:${span / height}`}>
    ${ruler('columns', span)}${ruler('rows', height)}<div class="window">${picture}</div>
  </div>`;
}

export class Figure {
  readonly subject: ReadonlySignal<Subject | undefined>;
  readonly #tools: FigureTools;
  readonly #player: WalkPlayer;
  readonly #choice = signal<{ subject: Subject | undefined; board: Board } | undefined>(undefined);
  readonly #solution = computed(() => this.subject.value && solveMaze(this.subject.value.maze));

  constructor(tools: FigureTools, subject: () => Subject | undefined) {
    this.#tools = tools;
    this.subject = computed(subject);
    this.#player = new WalkPlayer(tools, {
      walk: () => {
        const { maze, walk = [] } = this.subject.value ?? {};
        return maze && { maze, cells: this.chosen ? walkCells(maze, this.chosen) : walk };
      },
      pausedAt: signal<number | undefined>(undefined),
      restsAtEnd: true,
    });
  }

  /** The winning board whose walk is shown in place of the subject's. */
  get chosen(): Board | undefined {
    const choice = this.#choice.value;
    return choice?.subject === this.subject.value ? choice?.board : undefined;
  }

  /** For a new walk. Where nothing may move, it rests at its end. */
  play(): void {
    const { playback } = this.#player;
    playback.reset();
    if (playback.length > 0 && !prefersStillness()) playback.play();
  }

  picture(): unknown {
    const subject = this.subject.value;
    if (!subject) return nothing;
    const { maze, outOfDate = false } = subject;
    const scene = this.#player.scene ?? { maze, bessie: maze.start };
    const lostCell = subject.walk?.[this.#lostAt ?? -1];
    const marks = lostCell === undefined ? {} : { obstacle: [lostCell] };
    return numbered(maze, stage({ ...scene, marks, outOfDate }, this.#tools));
  }

  walk(): unknown {
    const { scene } = this.#player;
    if (!scene) return nothing;
    return html`${this.#lostAt ? legend({ obstacle: `Your boards run out at step ${this.#lostAt}` }) : nothing}
      ${this.#player.controls()}
      <div class="told">${liveBoard(this.#tools.lit, scene.board ?? EMPTY_BOARD)}${this.#player.sentence()}</div>`;
  }

  /** The count, and a button for each of the first boards. */
  answer(): TemplateResult {
    const { count = 0, boards = [] } = this.#solution.value ?? {};
    const shown = count > MOST_BOARDS ? FEW_BOARDS : count;
    const boardButton = (board: Board): TemplateResult => {
      const toggle = (): void => {
        this.#choice.value =
          board === this.chosen ? undefined : { subject: this.subject.value, board };
        this.play();
      };
      return html`<button type="button" title="Show the walk to this board" aria-pressed=${board === this.chosen} @click=${toggle}>${smallBoard(board)}</button>`;
    };
    return html`<strong data-testid="program-expected">${formatNumber(count)}</strong>
      ${boards.slice(0, shown).map(boardButton)}
      ${count > shown ? html`<span class="quiet">…</span>` : nothing}`;
  }

  get #lostAt(): number | undefined {
    return this.chosen ? undefined : (this.subject.value?.lostAt ?? undefined);
  }
}
