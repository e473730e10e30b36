/** Any board: its walk, or the reason that it has none. */
import { batch, computed, type ReadonlySignal } from '@preact/signals-core';
import { html, nothing, type TemplateResult } from 'lit';
import { MAX_DETAILED_SIZE } from '../../../src/binding/limits.js';
import { type Figure, figureOf } from '../../../src/draw/figure.js';
import { type Board, EMPTY_BOARD } from '../../../src/model/board.js';
import { type Explanation, explainMaze, type Reason } from '../../../src/model/explanation.js';
import { smallBoard } from '../../draw/board.js';
import type { Playback } from '../../state/playback.js';
import { BOARD_OF_MAZE, type Field, NUMBER_OF_MAZE } from '../../state/state.js';
import { guessPrompt } from '../../widgets/answer.js';
import { button } from '../../widgets/controls.js';
import { boardButtons, cycled } from '../../widgets/large-board.js';
import { legend } from '../../widgets/legend.js';
import { WalkPlayer } from '../../widgets/walk-player.js';
import type { Screen, Tools, View } from '../view.js';

type WhyNotTools = Pick<
  Tools,
  'state' | 'settings' | 'puzzle' | 'workspace' | 'running' | 'speed' | 'lit' | 'announce'
>;

const HEADLINES: Readonly<Record<Reason, string>> = {
  'no-line': 'No: it does not spell MOO',
  'wins-earlier': 'No: the game ends sooner',
  'missing-paper': 'No: a paper is missing',
  blocked: 'No: Bessie is blocked',
};
const INVITATION = [
  'Can a game end on this board?',
  'Click a square to write O on it, again for M, and again to empty it.',
] as const;
const WITHHELD = [
  'Can Bessie build this board?',
  'It spells MOO, and the maze has its papers. The rest is part of the hidden answer.',
] as const;

export class WhyNotView implements View {
  readonly maxSize = MAX_DETAILED_SIZE;
  readonly #tools: WhyNotTools;
  readonly #board: Field<Board>;
  /** While the answer is hidden there is none that takes a search to tell, whether yes or no. */
  readonly #explanation: ReadonlySignal<Explanation | undefined>;
  readonly #figure: ReadonlySignal<Figure>;
  readonly #player: WalkPlayer;

  constructor(tools: WhyNotTools) {
    const { state, settings, puzzle } = tools;
    this.#tools = tools;
    this.#board = state.field<Board>('board', { first: EMPTY_BOARD, parse: BOARD_OF_MAZE.parse });
    this.#explanation = computed(() => {
      const explanation = explainMaze(puzzle.value.maze, this.board);
      const takesSearch = explanation.reachable || explanation.reason === 'blocked';
      return takesSearch && !puzzle.value.answer ? undefined : explanation;
    });
    this.#figure = computed(() =>
      figureOf(puzzle.value.maze, this.#explanation.value && this.board),
    );
    this.#player = new WalkPlayer(tools, {
      walk: () => ({ maze: puzzle.value.maze, cells: this.#figure.value.trail?.cells ?? [] }),
      pausedAt: state.field('step', { ...NUMBER_OF_MAZE, spoils: true }),
      autoplays: () => settings.value.autoplay,
      restsAtEnd: true,
    });
  }

  get board(): Board {
    return this.#board.value;
  }

  get playback(): Playback | undefined {
    return this.#explanation.value?.reachable ? this.#player.playback : undefined;
  }

  render(): Screen {
    const { scene, below, side } = this.#evidence();
    const [headline, message] = this.#reply;
    const press = (square: number): void => this.#enter(cycled(this.board, square, '.OM'));
    return {
      scene,
      below: html`<div class="key">${below}</div>`,
      side: html`<div class="summary">
          ${boardButtons(this.#tools.lit, 'Your board', this.board, { press, unwon: !this.playback })}
          <div>
            <p class="headline">${headline}</p>
            <p>${message}</p>
            ${button('Empty the board', () => this.#enter(EMPTY_BOARD), { disabled: this.board === EMPTY_BOARD })}
          </div>
        </div>
        ${side}`,
    };
  }

  /** The walk to the board, or what stands in its way. */
  #evidence(): Required<Screen> {
    const { puzzle, workspace } = this.#tools;
    const [explanation, walk] = [this.#explanation.value, this.#player.scene];
    const aside = (board: Board, words: TemplateResult): TemplateResult =>
      html`<div class="aside">${smallBoard(board)}${words}</div>`;
    if (walk) {
      const side = aside(walk.board ?? EMPTY_BOARD, this.#player.sentence());
      return { scene: walk, below: this.#player.controls(), side };
    }
    const scene = { ...this.#figure.value, maze: puzzle.value.maze };
    if (!explanation?.fullest) {
      const below = html`<p class="quiet">Her walk, or what blocks it, is drawn on the maze.</p>`;
      return { scene, below, side: explanation ? nothing : guessPrompt(workspace) };
    }
    const words = html`<p>This is the most of your board that she can build without ending the game.</p>`;
    const below = legend({ region: 'Her reach', needed: 'Needed', obstacle: 'In her way' });
    return { scene, below, side: aside(explanation.fullest, words) };
  }

  get #reply(): readonly [headline: string, message: string] {
    if (this.board === EMPTY_BOARD) return INVITATION;
    if (!this.#explanation.value) return WITHHELD;
    const { reason, message } = this.#explanation.value;
    return [reason ? HEADLINES[reason] : 'Yes: here is the walk', message];
  }

  #enter(board: Board): void {
    batch(() => {
      this.#board.value = board;
      this.#player.playback.reset();
      this.playback?.seek();
    });
    this.#tools.announce(this.#reply.join('. '));
  }
}
