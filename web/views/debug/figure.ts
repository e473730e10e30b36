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

const MOST_BOARDS = 6;
/** When there are more than that, only this many are shown. */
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

/** The part of a maze that is drawn, in cells. The outer wall is cropped to a fence. */
function extentOf(maze: Maze): { crop: number; span: number; height: number } {
  const crop = borderCrop(maze) / UNIT;
  const span = maze.size - 2 * crop;
  // Many tiny mazes are one corridor above solid hay. The hay is cut off, so that the corridor is large.
  const lastOpen = maze.cells.findLastIndex((content) => content !== WALL);
  const { row } = cellAt(maze, lastOpen);
  return { crop, span, height: row < maze.size - 3 ? row + 1.6 - crop : span };
}

/** Tells a style sheet how tall these mazes' pictures are, for their width and in cells. */
export function proportionsOf(mazes: readonly Maze[]): string {
  const extents = mazes.map(extentOf);
  const shape = Math.min(...extents.map(({ span, height }) => span / height));
  return `--shape:${shape};--rows:${Math.max(...extents.map(({ height }) => height))}`;
}

/** Rows and columns count from 0 at the outer wall, as in a program's array. */
function numbered(maze: Maze, picture: unknown): TemplateResult {
  const { size } = maze;
  const { crop, span, height } = extentOf(maze);
  const stride = size <= MOST_NUMBERS ? 1 : Math.ceil(size / 40) * 5;
  const ruler = (kind: string, length: number): TemplateResult => {
    const numbers = Array.from({ length: size }, (_, index) => ({ index, at: index + 0.5 - crop }))
      .filter(({ index, at }) => index % stride === 0 && at > 0.4 && at < length - 0.4)
      .map(({ index, at }) => html`<span .style=${`--at:${(100 * at) / length}%`}>${index}</span>`);
    return html`<div class="ruler ${kind}" aria-hidden="true">${numbers}</div>`;
  };
  return html`<div class="numbered ${height < span ? 'cut' : ''}" .style=${`--shape:${span / height}`}>
    ${ruler('columns', span)}${ruler('rows', height)}<div class="window">${picture}</div>
  </div>`;
}

/** A maze with no walk through it. */
export function stillPicture(maze: Maze, tools: FigureTools): TemplateResult {
  return numbered(maze, stage({ maze, bessie: maze.start }, tools));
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

  get hasWalk(): boolean {
    return this.#player.playback.length > 0;
  }

  /** Plays the walk from its start. For a user who prefers no motion, it shows the walk's end. */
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

  /** What the mark on the picture means, if there is one. */
  legend(): unknown {
    const step = this.#lostAt;
    return step ? legend({ obstacle: `Your boards stop here, at step ${step}` }) : nothing;
  }

  walk(): unknown {
    const { scene } = this.#player;
    if (!scene) return nothing;
    return html`${this.#player.controls()}
      <div class="told">${liveBoard(this.#tools.lit, scene.board ?? EMPTY_BOARD)}${this.#player.sentence()}</div>`;
  }

  count(): TemplateResult {
    return html`<strong data-testid="program-expected">${formatNumber(this.#solution.value?.count ?? 0)}</strong>`;
  }

  /** A button for each of the first winning boards, which plays the walk to it. */
  boards(onChoice?: () => void): TemplateResult {
    const { count = 0, boards = [] } = this.#solution.value ?? {};
    const shown = count > MOST_BOARDS ? FEW_BOARDS : count;
    const boardButton = (board: Board): TemplateResult => {
      const toggle = (): void => {
        this.#choice.value =
          board === this.chosen ? undefined : { subject: this.subject.value, board };
        this.play();
        onChoice?.();
      };
      return html`<button type="button" title="Show the walk to this board" aria-pressed=${board === this.chosen} @click=${toggle}>${smallBoard(board)}</button>`;
    };
    return html`${boards.slice(0, shown).map(boardButton)}
      ${count > shown ? html`<span class="quiet">…</span>` : nothing}`;
  }

  get #lostAt(): number | undefined {
    return this.chosen ? undefined : (this.subject.value?.lostAt ?? undefined);
  }
}
