import { type Command, InvalidArgumentError } from 'commander';
import type { Options } from '../check/check.js';

function secondsOption(text: string): number {
  const seconds = Number(text);
  if (seconds > 0 && seconds <= 3600) return seconds;
  throw new InvalidArgumentError('It must be a number of seconds above 0, and at most 3600.');
}

async function act(given: string[], _: unknown, command: Command): Promise<void> {
  const { check, namesCommand } = await import('../check/check.js');
  const isCommand = process.argv.at(-given.length - 1) === '--' || namesCommand(given);
  // What follows a command is its own. What follows a file may be more of our options.
  const { operands, unknown } = isCommand
    ? { operands: given, unknown: [] }
    : command.passThroughOptions(false).parseOptions(given);
  if (unknown.some((word) => word === '-h' || word === '--help')) command.help();
  if (unknown.length > 0) command.error(`unknown option '${unknown[0]}'`);
  const options = command.optsWithGlobals<Options>();
  if (options.json && options.csv) command.error('Choose one of --json and --csv.');
  const exitCode = await check({ ...options, words: operands, isCommand });
  if (exitCode) process.exitCode = exitCode;
}

export function addCheck(program: Command): void {
  program
    .command('check')
    .summary('find the rule that a solution breaks, or mark a class')
    .description(
      'Finds the simplest rule that a solution breaks, and a tiny maze that shows it.\nFor a ZIP, a folder or several files, prints a row for each student.\nOn Linux, files are compiled and run in a sandbox. A command is not in a sandbox.',
    )
    .usage('[options] FILE|DIR|ZIP...\n       maze-tac-toe check [options] [--] COMMAND...')
    .argument(
      '<solution...>',
      '.cpp, .c, .java or .py files, or folders or ZIPs of them; or a command that reads a maze on standard input',
    )
    .passThroughOptions()
    .option(
      '--time-limit <seconds>',
      'of processor time for each maze (default: 2, or 4 for Java and Python)',
      secondsOption,
    )
    .option(
      '--json',
      'print { verdict, maze, expected, got, mistakes, rule, warnings, trace }, or a list',
    )
    .option('--csv', 'print a row for each file, for a spreadsheet')
    .option('--feedback <dir>', 'write a page for each student, to hand back or print')
    .option('--force', 'let --feedback overwrite pages of the same names')
    .option('--no-sandbox', 'run the code with your own rights')
    .action(act);
}
