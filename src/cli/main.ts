#!/usr/bin/env node
import { isatty } from 'node:tty';
import { MazeError } from '../messages/error.js';
import { solveMaze } from '../model/solution.js';
import { loadMaze } from './load.js';
import { BAD_USAGE, complain, describeSystemError, print, UsageError } from './terminal.js';

function describe(error: unknown): string {
  if (error instanceof MazeError || error instanceof UsageError) return error.message;
  return describeSystemError(error);
}

/** The maze, if that is all that the arguments hold. No command has a dot or a slash in its name. */
function mazeAlone([first, ...rest]: readonly string[]): string | undefined {
  if (first === undefined) return isatty(0) ? undefined : '-';
  const isFile = first === '-' || (!first.startsWith('-') && /[./\\]/.test(first));
  return isFile && rest.length === 0 ? first : undefined;
}

process.stdout.on('error', (error) => {
  complain(`The output could not be written: ${describeSystemError(error)}.`);
  process.exit(BAD_USAGE);
});
// With standard error closed there is nowhere left to complain.
process.stderr.on('error', () => {});

try {
  // Loading the parser and the other commands takes longer than all the rest of a plain count.
  const file = mazeAlone(process.argv.slice(2));
  if (file) print(String(solveMaze(await loadMaze(file)).count));
  else await (await import('./program.js')).runProgram();
} catch (error) {
  complain(describe(error), error instanceof UsageError ? error.detail : '');
  process.exitCode = BAD_USAGE;
}
