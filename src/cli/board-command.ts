import type { Command } from 'commander';
import { type Board, parseBoard } from '../model/board.js';
import type { Maze } from '../model/maze.js';
import { BOARD_HELP, FILE_HELP, STRICT_HELP } from './input.js';
import { loadMaze } from './load.js';
import { print, printJson } from './terminal.js';

interface BoardCommand {
  readonly name: string;
  readonly description: string;
  readonly json: (maze: Maze, board: Board) => unknown;
  readonly text: (maze: Maze, board: Board) => string;
}

/** A command of the form NAME FILE BOARD. */
export function addBoardCommand(
  program: Command,
  { name, description, json, text }: BoardCommand,
): void {
  program
    .command(name)
    .description(description)
    .argument('<file>', FILE_HELP)
    .argument('<board>', BOARD_HELP)
    .option('--json', `print what ${name}() returns`)
    .option('--strict', STRICT_HELP)
    .action(async (file: string, board: string, _: unknown, command: Command) => {
      const options = command.optsWithGlobals<{ json?: boolean; strict?: boolean }>();
      parseBoard(board);
      const maze = await loadMaze(file, options);
      if (options.json) printJson(json(maze, board));
      else print(text(maze, board));
    });
}
