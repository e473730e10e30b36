import { type Command, Option } from 'commander';
import { type Algorithm, TextbookSearch } from '../../api/search.js';
import { type Solution, solveMaze } from '../../api/solve.js';
import type { Maze } from '../../model/maze.js';
import { loadMaze, STRICT_HELP } from '../input.js';
import { print, printJson } from '../terminal.js';

interface Options {
  readonly boards?: boolean;
  readonly json?: boolean;
  readonly strict?: boolean;
  readonly algorithm?: Algorithm;
}

function searchThrough(maze: Maze, algorithm: Algorithm): Solution {
  const search = new TextbookSearch(maze, algorithm);
  return { count: search.advance().count, boards: search.boards.sort(), warnings: maze.warnings };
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
      if (file === undefined && process.stdin.isTTY) program.help();
      const maze = await loadMaze(file ?? '-', options);
      const solution = options.algorithm ? searchThrough(maze, options.algorithm) : solveMaze(maze);
      if (options.json) printJson(solution);
      else if (!options.boards) print(String(solution.count));
      else if (solution.count > 0) print(solution.boards.join('\n'));
    });
}
