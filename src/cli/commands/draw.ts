import type { Command } from 'commander';
import { mazeSvg } from '../../draw/pictures.js';
import { type Board, parseBoard } from '../../model/board.js';
import { explainMaze } from '../../model/explanation.js';
import { BOARD_HELP, FILE_HELP, STRICT_HELP } from '../input.js';
import { loadMaze } from '../load.js';
import { complain, print } from '../terminal.js';

export function addDraw(program: Command): void {
  program
    .command('draw')
    .description('print a picture of the maze as SVG, with the walk to a board')
    .argument('<file>', FILE_HELP)
    .argument('[board]', BOARD_HELP)
    .option('--strict', STRICT_HELP)
    .action(async (file: string, board: Board | undefined, _: unknown, command: Command) => {
      if (board !== undefined) parseBoard(board);
      const maze = await loadMaze(file, command.optsWithGlobals<{ strict?: boolean }>());
      const explanation = board === undefined ? undefined : explainMaze(maze, board);
      if (explanation?.reason) complain(`No walk ends on this board. ${explanation.message}`);
      print(mazeSvg(maze, { board }));
    });
}
