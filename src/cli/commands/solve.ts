import { isatty } from 'node:tty';
import { type Command, Option } from 'commander';
import type { Algorithm } from '../../model/search.js';
import { solveMaze } from '../../model/solution.js';
import { STRICT_HELP } from '../input.js';
import { loadMaze } from '../load.js';
import { searchThrough } from '../long-search.js';
import { print, printJson } from '../terminal.js';

interface Options {
  readonly boards?: boolean;
  readonly json?: boolean;
  readonly strict?: boolean;
  readonly algorithm?: Algorithm;
}

export function addSolve(program: Command): void {
  program
    .description('Counts the distinct winning boards of a Maze Tac Toe maze.')
    .argument('[file]', 'the maze; without it, standard input')
    .option('--boards', 'print the winning boards, one a line, in place of the count')
    .option('--json', 'print { count, boards, warnings }')
    .option('--strict', STRICT_HELP)
    .addOption(
      new Option('--algorithm <name>', 'use the textbook search, up to 25×25').choices([
        'dfs',
        'bfs',
      ]),
    )
    .action(async (file: string | undefined, options: Options) => {
      if (file === undefined && isatty(0)) program.help();
      const maze = await loadMaze(file ?? '-', options);
      const solution = options.algorithm ? searchThrough(maze, options.algorithm) : solveMaze(maze);
      if (options.json) printJson(solution);
      else if (!options.boards) print(String(solution.count));
      else if (solution.count > 0) print(solution.boards.join('\n'));
    });
}
