#!/usr/bin/env node
/** The command. Whatever goes wrong in it becomes a complaint and an exit code. */
import { Command, CommanderError } from 'commander';
import { addCheck } from './commands/check.js';
import { addDraw } from './commands/draw.js';
import { addExplain } from './commands/explain.js';
import { addGenerate } from './commands/generate.js';
import { addPack } from './commands/pack.js';
import { addServe } from './commands/serve.js';
import { addSite } from './commands/site.js';
import { addSolve } from './commands/solve.js';
import { addWalk } from './commands/walk.js';
import { BAD_USAGE, complain, describeSystemError, UsageError } from './terminal.js';

declare const PACKAGE_VERSION: string;

const COMMANDS = [
  addSolve,
  addWalk,
  addExplain,
  addDraw,
  addServe,
  addCheck,
  addGenerate,
  addPack,
  addSite,
];

function complainInOneLine(text: string): void {
  complain(
    text
      .replace(/^error: /, '')
      .trim()
      .replaceAll('\n', ' '),
  );
}

process.stdout.on('error', (error) => {
  complain(`The output could not be written: ${describeSystemError(error)}.`);
  process.exit(BAD_USAGE);
});
// With standard error closed there is nowhere left to complain.
process.stderr.on('error', () => {});

const program = new Command('maze-tac-toe')
  .version(PACKAGE_VERSION)
  .enablePositionalOptions()
  .configureOutput({ outputError: complainInOneLine })
  .exitOverride();
for (const add of COMMANDS) add(program);
try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : BAD_USAGE;
  } else {
    complain(describeSystemError(error), error instanceof UsageError ? error.detail : '');
    process.exitCode = BAD_USAGE;
  }
}
