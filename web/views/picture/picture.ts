/** The maze with no controls, as a figure beside a paragraph. */
import { nothing } from 'lit';
import type { Board } from '../../../src/model/board.js';
import { BOARD_OF_ANSWER } from '../../state/state.js';
import { boardFigure, type FigureTools } from '../../widgets/board-figure.js';
import { liveBoard } from '../../widgets/large-board.js';
import type { Screen, View } from '../view.js';

export function pictureView(tools: FigureTools): View {
  const { state, puzzle, lit } = tools;
  const asked = state.field('board', BOARD_OF_ANSWER);
  // The walk to it, or what keeps Bessie from it, would spoil a hidden answer.
  const board = (): Board | undefined => puzzle.value.answer && asked.value;
  const { player, scene } = boardFigure(tools, board);

  function render(): Screen {
    const shown = player.scene?.board ?? board();
    const side = shown ? liveBoard(lit, shown, { unwon: !player.scene }) : nothing;
    return { scene: { ...scene(), still: true }, side };
  }

  return {
    render,
    board,
    playback: () => puzzle.value.answer && player.playback,
    staysOpen: () => true,
  };
}
