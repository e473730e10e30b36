/** A step of the textbook search, as a line of pseudocode and as a sentence. */
import { html, type TemplateResult } from 'lit';
import { counted, formatNumber } from '../../../src/messages/words.js';
import { boardNumber } from '../../../src/model/board.js';
import type { Maze } from '../../../src/model/maze.js';
import type { SearchState, SearchStatus } from '../../../src/model/search.js';
import { nodeName } from './graph.js';

type Moment = SearchStatus['event'] | 'done';

export function cellOf(maze: Maze, { cell }: SearchState): number {
  return cell.row * maze.size + cell.column;
}

/** Each line is one kind of step, so that each has its turn. */
export function pseudocode({ event, done }: SearchStatus, store: string): TemplateResult {
  const lines: [text: string, depth: number, ...moments: Moment[]][] = [
    [`put (start, empty board) in the ${store}`, 0, 'start'],
    [`while the ${store} has a state: take one, and write each neighbour's letter`, 0, 'take'],
    ['if MOO: add the board to the wins', 1, 'new-win', 'old-win'],
    ['else if visited: skip it', 1, 'old-state'],
    [`else: mark it, put it in the ${store}`, 1, 'new-state'],
    ['answer with the number of wins', 0, 'done'],
  ];
  const line = ([text, depth, ...moments]: (typeof lines)[number]): TemplateResult => {
    const current = moments.includes(done ? 'done' : event);
    // The last step does its own work, and then ends the search.
    const lit = current || moments.includes(event);
    return html`<li class="${depth ? 'inner' : ''} ${lit ? 'lit' : ''}" aria-current=${current ? 'step' : 'false'}>${text}</li>`;
  };
  return html`<ol class="pseudocode" aria-label="Pseudocode">${lines.map(line)}</ol>`;
}

export function describeStep(maze: Maze, { event, done, next, count }: SearchStatus): string {
  const [node, board] = [
    nodeName(maze, cellOf(maze, next)),
    `board ${formatNumber(boardNumber(next.board))}`,
  ];
  const sentence = {
    start: 'The search begins at the start, with an empty board.',
    take: `Take ${node} with ${board}.`,
    'new-win': `Try ${node}: ${board} spells MOO. A new win!`,
    'old-win': `Try ${node}: ${board} spells MOO, but is among the wins already.`,
    'new-state': `Try ${node} with ${board}: a new state.`,
    'old-state': `Try ${node} with ${board}: visited already.`,
  }[event];
  return done
    ? `${sentence} Nothing is left to try: ${counted(count, 'winning board')}.`
    : sentence;
}
