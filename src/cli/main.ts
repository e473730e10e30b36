#!/usr/bin/env node
/** Loading the parser and the other commands takes longer than a plain count, so that goes without. */
import { isatty } from 'node:tty';
import { solveMaze } from '../model/solution.js';
import { loadMaze } from './load.js';
import { runCommand } from './run.js';
import { print } from './terminal.js';

/** The maze, if that is all that the arguments hold. No command has a dot or a slash in its name. */
function mazeAlone([first, ...rest]: readonly string[]): string | undefined {
  if (first === undefined) return isatty(0) ? undefined : '-';
  const isFile = first === '-' || (!first.startsWith('-') && /[./\\]/.test(first));
  return isFile && rest.length === 0 ? first : undefined;
}

const file = mazeAlone(process.argv.slice(2));
if (file) await runCommand(async () => print(String(solveMaze(await loadMaze(file)).count)));
else await (await import('./program.js')).runProgram();
