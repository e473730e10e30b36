/** Any board: its walk, or the reason that it has none. */
import { computed } from '@preact/signals-core';
import { html, nothing } from 'lit';
import { MAX_DETAILED_SIZE } from '../../../src/binding/limits.js';
import { EMPTY_BOARD } from '../../../src/model/board.js';
import { explainMaze, type Reason } from '../../../src/model/explanation.js';
import { smallBoard } from '../../draw/board.js';
import { BOARD_TEXT } from '../../state/state.js';
import { guessPrompt } from '../../widgets/answer.js';
import { boardFigure, type FigureTools } from '../../widgets/board-figure.js';
import { button } from '../../widgets/controls.js';
import { boardButtons, cycled } from '../../widgets/large-board.js';
import { legend } from '../../widgets/legend.js';
import { type UndoTools, undoableBoard } from '../../widgets/undoable-board.js';
import type { Screen, Tools, View } from '../view.js';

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

export function whyNotView(tools: FigureTools & UndoTools & Pick<Tools, 'workspace'>): View {
  const { state, puzzle, workspace, lit, announce } = tools;
  const board = state.field('board', { first: EMPTY_BOARD, parse: BOARD_TEXT });
  // While the answer is hidden there is none that takes a search to tell, whether yes or no.
  const explanation = computed(() => {
    const found = explainMaze(puzzle.value.maze, board.value);
    const takesSearch = found.reachable || found.reason === 'blocked';
    return takesSearch && !puzzle.value.answer ? undefined : found;
  });
  const { player, scene } = boardFigure(tools, () => explanation.value && board.value);

  function reply(): readonly [headline: string, message: string] {
    if (board.value === EMPTY_BOARD) return INVITATION;
    if (!explanation.value) return WITHHELD;
    const { reason, message } = explanation.value;
    return [reason ? HEADLINES[reason] : 'Yes: here is the walk', message];
  }

  const { enter, onKey } = undoableBoard(tools, board, () => {
    player.playback.reset();
    if (player.scene) player.playback.seek();
    announce(reply().join('. '));
  });

  /** The walk to the board, or what stands in its way. */
  function evidence(): [below: unknown, side: unknown] {
    const reached = player.scene?.board ?? explanation.value?.fullest;
    if (!reached) {
      const note = html`<p class="quiet">Her walk, or what blocks it, is drawn on the maze.</p>`;
      return [note, explanation.value ? nothing : guessPrompt(workspace)];
    }
    const most = html`<p>This is the most of your board that she can build without ending the game.</p>`;
    const marks = legend({ region: 'Her reach', needed: 'Needed', obstacle: 'In her way' });
    const [below, words] = player.scene ? [player.controls(), player.sentence()] : [marks, most];
    return [below, html`<div class="aside">${smallBoard(reached)}${words}</div>`];
  }

  function render(): Screen {
    const [[below, side], [headline, message]] = [evidence(), reply()];
    const press = (square: number): void => enter(cycled(board.value, square, '.OM'));
    return {
      scene: scene(),
      below: html`<div class="key">${below}</div>`,
      side: html`<div class="summary">
          ${boardButtons(lit, 'Your board', board.value, { press, unwon: !player.scene })}
          <div>
            <p class="headline">${headline}</p>
            <p>${message}</p>
            ${button('Empty the board', () => enter(EMPTY_BOARD), { disabled: board.value === EMPTY_BOARD })}
          </div>
        </div>
        ${side}`,
    };
  }

  const playback: View['playback'] = () => player.scene && player.playback;
  return { render, onKey, playback, board: () => board.value, maxSize: () => MAX_DETAILED_SIZE };
}
