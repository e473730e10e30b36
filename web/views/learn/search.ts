/** Chapter 4: the textbook search, a step at a time. */
import { html, nothing, type TemplateResult } from 'lit';
import type { Algorithm, SearchState, SearchStatus } from '../../../src/api/search.js';
import { counted, formatNumber } from '../../../src/messages/words.js';
import { boardNumber } from '../../../src/model/board.js';
import type { Maze } from '../../../src/model/maze.js';
import { smallBoard } from '../../draw/board.js';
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

const FRONTIER_SHOWN = 5;
const ALGORITHMS: readonly Choice<Algorithm>[] = [
  { value: 'dfs', label: 'Depth first' },
  { value: 'bfs', label: 'Breadth first' },
];

function cellOf(maze: Maze, { cell }: SearchState): number {
  return cell.row * maze.size + cell.column;
}

function pseudocode({ event, done }: SearchStatus, store: string): TemplateResult {
  const lines: [text: string, ...events: string[]][] = [
    [`put (start, empty board) in the ${store}`, 'start'],
    [`while the ${store} has a state: take one`, 'take'],
    ['  for each neighbour: write its letter'],
    ['    if MOO: add the board to the wins', 'new-win', 'old-win'],
    ['    else if visited: skip it', 'old-state'],
    [`    else: mark it, put it in the ${store}`, 'new-state'],
    ['answer with the number of wins', 'done'],
  ];
  const line = ([text, ...events]: (typeof lines)[number]): TemplateResult =>
    html`<li aria-current=${events.includes(done ? 'done' : event) ? 'step' : 'false'}>${text}</li>`;
  return html`<ol class="pseudocode" aria-label="Pseudocode">${lines.map(line)}</ol>`;
}

function describe(maze: Maze, { event, done, next, count }: SearchStatus): string {
  const [node, board] = [nodeName(maze, cellOf(maze, next)), `board ${boardNumber(next.board)}`];
  if (done) return `Nothing is left to try: ${counted(count, 'winning board')}.`;
  return {
    start: 'Only the start waits, with an empty board.',
    take: `Take ${node} with ${board}.`,
    'new-win': `Try ${node}: ${board} spells MOO. A new win!`,
    'old-win': `Try ${node}: ${board} spells MOO, but is among the wins already.`,
    'new-state': `Try ${node} with ${board}: a new state.`,
    'old-state': `Try ${node} with ${board}: visited already.`,
  }[event];
}

export class SearchChapter implements Chapter {
  readonly title = 'The search';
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

  open({ maze }: Puzzle): void {
    this.#runner.open(maze);
  }

  run(awake: boolean): void {
    this.#runner.run(awake);
  }

  render({ maze }: Puzzle): Screen {
    const [session, runner] = [this.#session, this.#runner];
    runner.catchUp();
    const { status } = runner.search;
    const [from, to] = [cellOf(maze, status.current), cellOf(maze, status.next)];
    const store = runner.algorithm === 'dfs' ? 'stack' : 'queue';
    const speak = (): void => {
      runner.catchUp();
      if (!runner.busy) session.announce(describe(maze, runner.search.status));
    };
    const toWin = session.act(() => {
      runner.runToNextWin();
      speak();
    });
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
      below: transport(session, {
        playback: this.playback,
        moved: speak,
        lastLabel: 'Run to the end',
      }),
      side: html`<p>Try every edge from every state, once. A stack takes the newest state next, and a queue the oldest. Both find the same wins.</p>
        <div class="row">
          ${choices(
            'Order',
            ALGORITHMS,
            runner.algorithm,
            session.act((algorithm) => runner.restart(algorithm)),
          )}
          ${
            runner.busy
              ? button(
                  'Stop',
                  session.act(() => runner.stop()),
                )
              : button('Run to the next win', toWin, { disabled: status.done })
          }
        </div>
        <div class="workings">${pseudocode(status, store)}${this.#latest(maze, status)}</div>
        <div class="versus even">
          <div>
            <h3>The ${store}: ${formatNumber(status.waiting)} <span class="quiet">of ${formatNumber(status.visited)} visited</span></h3>
            ${this.#frontier(maze, status)}
            ${legend({ current: 'Taken', next: 'Tried', waiting: 'Waiting' })}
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
      : describe(maze, status);
    return html`<div class="latest">
      ${smallBoard(status.next.board)}
      <p><b>Step ${formatNumber(status.step)} of ${formatNumber(length)}:</b> ${news}</p>
    </div>`;
  }

  #frontier(maze: Maze, { waiting }: SearchStatus): TemplateResult {
    const item = (state: SearchState): TemplateResult =>
      html`<li>${smallBoard(state.board)}${nodeName(maze, cellOf(maze, state)).replace('the ', '')}</li>`;
    return html`<ol class="frontier" aria-label="States that come next">
      ${this.#runner.search.frontier(FRONTIER_SHOWN).map(item)}${waiting > FRONTIER_SHOWN ? html`<li>…</li>` : nothing}
    </ol>`;
  }
}
