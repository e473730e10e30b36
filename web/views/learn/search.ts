/** Chapter 4: the textbook search, a step at a time. */
import { html, nothing, type TemplateResult } from 'lit';
import { formatNumber } from '../../../src/messages/words.js';
import type { Maze } from '../../../src/model/maze.js';
import type { Algorithm, SearchState, SearchStatus } from '../../../src/model/search.js';
import { smallBoard } from '../../draw/board.js';
import type { Playback } from '../../state/playback.js';
import { button, type Choice, choices } from '../../widgets/controls.js';
import { gallery } from '../../widgets/gallery.js';
import { legend } from '../../widgets/legend.js';
import { playbackBar } from '../../widgets/playback-bar.js';
import type { Screen } from '../view.js';
import type { Chapter, ChapterTools } from './chapter.js';
import { drawEdges } from './edges.js';
import { nodeName } from './graph.js';
import { SearchPosition } from './search-position.js';
import { cellOf, describeStep, pseudocode } from './search-steps.js';

const FRONTIER_SHOWN = 5;
const ALGORITHMS: readonly Choice<Algorithm>[] = [
  { value: 'dfs', label: 'Depth first' },
  { value: 'bfs', label: 'Breadth first' },
];

export class SearchChapter implements Chapter {
  readonly title = 'The search';
  readonly idea = html`<p>
    Try every edge from every state, once. A stack takes the newest state next, and a queue the oldest.
  </p>`;
  readonly #tools: ChapterTools;
  readonly #position: SearchPosition;

  constructor(tools: ChapterTools) {
    this.#tools = tools;
    this.#position = new SearchPosition(tools);
  }

  get playback(): Playback {
    return this.#position.playback;
  }

  render(): Screen {
    const { puzzle, settings, announce } = this.#tools;
    const [{ maze }, position] = [puzzle.value, this.#position];
    const { status, waitingCells } = position.search;
    const algorithm = position.algorithm.value;
    const [from, to] = [cellOf(maze, status.current), cellOf(maze, status.next)];
    const store = algorithm === 'dfs' ? 'stack' : 'queue';
    const speak = (): void => {
      if (!position.busy) announce(describeStep(maze, position.search.status));
    };
    const toWin = (): void => {
      position.runToNextWin();
      speak();
    };
    const controls = playbackBar(position.playback, speak, 'Run to the end');
    // A figure's maze is small, which leaves room under it.
    const { compact } = settings.value;
    const latest = this.#latest(maze, status);
    return {
      // No cow here: the search jumps between branches, which Bessie never does.
      scene: {
        maze,
        board: status.current.board,
        marks: {
          waiting: waitingCells,
          current: [from],
          next: from === to ? [] : [to],
        },
        overlay: drawEdges(maze, from === to ? [] : [[from, to]]),
      },
      below: html`${controls}${compact ? latest : nothing}`,
      side: html`<div class="row">
          ${choices('Order', ALGORITHMS, algorithm, (chosen) => chosen === algorithm || position.restart(chosen))}
          ${position.busy ? button('Stop', () => position.stop()) : button('Run to the next win', toWin, { disabled: status.done })}
        </div>
        <div class="workings">${compact ? nothing : latest}${pseudocode(status, store)}</div>
        <div class="versus">
          <div>
            <h3>Waiting in the ${store}: ${formatNumber(status.waiting)}</h3>
            ${this.#frontier(maze, status)}
            <p class="quiet">States visited so far: ${formatNumber(status.visited)}</p>
          </div>
          <div>
            <h3>Wins: ${formatNumber(status.count)}</h3>
            ${status.count > 0 ? gallery({ name: 'Wins so far', boards: position.wins.value }) : nothing}
          </div>
        </div>`,
    };
  }

  #latest(maze: Maze, status: SearchStatus): TemplateResult {
    const { length } = this.playback;
    const news = this.#position.busy
      ? html`<progress aria-label="Progress of the search" max=${length} value=${status.step}></progress>`
      : describeStep(maze, status);
    return html`<div class="latest">
      ${smallBoard(status.next.board)}
      <p><b>Step ${formatNumber(status.step)} of ${formatNumber(length)}:</b> ${news}</p>
      ${legend({ current: 'Taken', next: 'Tried', waiting: 'Waiting' })}
    </div>`;
  }

  #frontier(maze: Maze, { waiting }: SearchStatus): TemplateResult {
    const item = (state: SearchState): TemplateResult =>
      html`<li class="state">${smallBoard(state.board)}${nodeName(maze, cellOf(maze, state)).replace('the ', '')}</li>`;
    return html`<ol class="frontier" aria-label="States that come next">
      ${this.#position.search.frontier(FRONTIER_SHOWN).map(item)}${waiting > FRONTIER_SHOWN ? html`<li>…</li>` : nothing}
    </ol>`;
  }
}
