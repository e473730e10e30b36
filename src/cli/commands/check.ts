import { type Command, InvalidArgumentError } from 'commander';
import { examine, type Findings } from '../check/examine.js';
import { prepare } from '../check/program.js';
import { Progress } from '../check/progress.js';
import { describeFindings, findingsAsJson } from '../check/report.js';
import { inWorkshop } from '../check/workshop.js';
import { print, printJson, SOLUTION_FAILED, tell } from '../terminal.js';

interface Options {
  readonly timeLimit?: number;
  readonly json?: boolean;
}

const UNSANDBOXED =
  'This runs the program on your computer with your rights, not in a sandbox. Check only code that you trust.';

function secondsOption(text: string): number {
  const seconds = Number(text);
  if (seconds > 0 && seconds <= 3600) return seconds;
  throw new InvalidArgumentError('It must be a number of seconds above 0, and at most 3600.');
}

function check(
  words: string[],
  isCommand: boolean,
  timeLimit: number | undefined,
): Promise<Findings> {
  return inWorkshop(async (workshop) => {
    const progress = new Progress();
    const program = await prepare(words, isCommand, workshop);
    if ('compilerOutput' in program) return { verdict: 'compile-error', ...program };
    tell(UNSANDBOXED);
    const findings = await examine(
      { ...program, seconds: timeLimit ?? program.seconds },
      workshop,
      progress,
    );
    progress.end();
    return findings;
  });
}

export function addCheck(program: Command): void {
  program
    .command('check')
    .summary('find a small maze on which a solution fails, and the likely mistake')
    .description(
      `Finds a small maze on which a solution fails, and the likely mistake.\n${UNSANDBOXED}`,
    )
    .usage('[options] FILE\n       maze-tac-toe check [options] -- COMMAND...')
    .argument(
      '<solution...>',
      'a .cpp, .c, .java or .py file; or, after --, a command that reads a maze on standard input',
    )
    .option(
      '--time-limit <seconds>',
      'for each maze (default: 2, or 4 for Java and Python)',
      secondsOption,
    )
    .option('--json', 'print { verdict, maze, expected, got, mistakes }')
    .action(async (words: string[], _: unknown, command: Command) => {
      const options = command.optsWithGlobals<Options>();
      const isCommand = process.argv.at(-words.length - 1) === '--';
      const findings = await check(words, isCommand, options.timeLimit);
      if (options.json) printJson(findingsAsJson(findings));
      if (!options.json) print(describeFindings(findings));
      else if (findings.verdict === 'compile-error') tell(findings.compilerOutput);
      if (findings.verdict !== 'pass') process.exitCode = SOLUTION_FAILED;
    });
}
