/** Every command and option. A command imports its heavy parts only when it runs. */
import { Command, CommanderError } from 'commander';
import { addCheck } from './commands/check.js';
import { addDraw } from './commands/draw.js';
import { addExplain } from './commands/explain.js';
import { addGenerate } from './commands/generate.js';
import { addPack } from './commands/pack.js';
import { addServe } from './commands/serve.js';
import { addSolve } from './commands/solve.js';
import { addWalk } from './commands/walk.js';
import { runCommand } from './run.js';
import { BAD_USAGE, complain } from './terminal.js';

declare const PACKAGE_VERSION: string;

const COMMANDS = [addSolve, addWalk, addExplain, addDraw, addServe, addCheck, addGenerate, addPack];

function complainInOneLine(text: string): void {
  complain(
    text
      .replace(/^error: /, '')
      .trim()
      .replaceAll('\n', ' '),
  );
}

async function parseAndRun(): Promise<void> {
  const program = new Command('maze-tac-toe')
    .version(PACKAGE_VERSION)
    .enablePositionalOptions()
    .configureOutput({ outputError: complainInOneLine })
    .exitOverride();
  for (const add of COMMANDS) add(program);
  try {
    await program.parseAsync();
  } catch (error) {
    if (!(error instanceof CommanderError)) throw error;
    process.exitCode = error.exitCode === 0 ? 0 : BAD_USAGE;
  }
}

export function runProgram(): Promise<void> {
  return runCommand(parseAndRun);
}
