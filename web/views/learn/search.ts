/** Chapter 4: the textbook search, a step at a time. */
import { html, nothing, type TemplateResult } from 'lit';
import { formatNumber } from '../../../src/messages/words.js';
import type { Maze } from '../../../src/model/maze.js';
import type { Algorithm, SearchState, SearchStatus } from '../../../src/model/search.js';
import { smallBoard } from '../../draw/board.js';
import type { Lesson } from '../../state/lesson.js';
import type { Playback } from '../../state/playback.js';
import { SearchRunner } from '../../state/search-runner.js';
import type { Session } from '../../state/session.js';
import type { Puzzle } from '../../state/workspace.js';
import { button, type Choice, choices } from '../../widgets/controls.js';
import { Gallery } from '../../widgets/gallery.js';
import { legend } from '../../widgets/legend.js';
import { transport } from '../../widgets/playback-bar.js';
import type { Screen } from '../view.js';
import type { Chapter } from './chapter.js';
import { drawEdges } from './edges.js';
import { nodeName } from './graph.js';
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
  readonly spoils = true;
  readonly #session: Session;
  readonly #runner: SearchRunner;
  readonly #gallery: Gallery;

  constructor(session: Session) {
    this.#session = session;
    this.#runner = new SearchRunner(session);
    this.#gallery = new Gallery(session);
  }

  get playback(): Playback {
    return this.#runner.playback;
  }

  open(maze: Maze): void {
    this.#runner.open(maze);
  }

  turnTo({ algorithm }: Lesson): void {
    if (algorithm !== this.#runner.algorithm) this.#runner.restart(algorithm);
  }

  run(awake: boolean): void {
    this.#runner.run(awake);
  }

  render({ maze }: Puzzle): Screen {
    const [session, runner] = [this.#session, this.#runner];
    const { status } = runner.search;
    const [from, to] = [cellOf(maze, status.current), cellOf(maze, status.next)];
    const store = runner.algorithm === 'dfs' ? 'stack' : 'queue';
    const speak = (): void => {
      if (!runner.busy) session.announce(describeStep(maze, runner.search.status));
    };
    const toWin = session.act(() => {
      runner.runToNextWin();
      speak();
    });
    const stop = session.act(() => runner.stop());
    const { playback } = runner;
    const controls = transport(session, { playback, moved: speak, lastLabel: 'Run to the end' });
    // A figure's maze is small, which leaves room under it.
    const { compact } = session.host;
    const latest = this.#latest(maze, status);
    return {
      // No cow here: the search jumps between branches, which Bessie never does.
      scene: {
        maze,
        board: status.current.board,
        marks: {
          waiting: runner.search.waitingCells,
          current: [from],
          next: from === to ? [] : [to],
        },
        overlay: drawEdges(maze, from === to ? [] : [[from, to]], ''),
      },
      below: html`${controls}${compact ? latest : nothing}`,
      side: html`<div class="row">
          ${choices('Order', ALGORITHMS, runner.algorithm, (algorithm) => session.turnTo({ algorithm }))}
          ${runner.busy ? button('Stop', stop) : button('Run to the next win', toWin, { disabled: status.done })}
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
            ${status.count > 0 ? this.#gallery.render({ name: 'Wins so far', boards: runner.wins }) : nothing}
          </div>
        </div>`,
    };
  }

  #latest(maze: Maze, status: SearchStatus): TemplateResult {
    const { length } = this.playback;
    const news = this.#runner.busy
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
      ${this.#runner.search.frontier(FRONTIER_SHOWN).map(item)}${waiting > FRONTIER_SHOWN ? html`<li>…</li>` : nothing}
    </ol>`;
  }
}
