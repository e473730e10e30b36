import { randomInt } from 'node:crypto';
import type { Command } from 'commander';
import { generate } from '../../api/generate.js';
import { wholeNumberOption } from '../input.js';
import { print, tell } from '../terminal.js';

interface Options {
  readonly size: number;
  readonly seed?: number;
  readonly minCount?: number;
  readonly maxCount?: number;
}

export function addGenerate(program: Command): void {
  program
    .command('generate')
    .description('print a new maze')
    .option('--size <n>', 'cells on a side, from 3 to 1024', wholeNumberOption, 11)
    .option(
      '--seed <s>',
      'the same seed gives the same maze (default: a random one)',
      wholeNumberOption,
    )
    .option('--min-count <n>', 'the least answer to aim for (default: 1)', wholeNumberOption)
    .option('--max-count <n>', 'the greatest answer to aim for', wholeNumberOption)
    .action((options: Options) => {
      const seed = options.seed ?? randomInt(1_000_000);
      print(generate({ ...options, seed }).trimEnd());
      if (options.seed === undefined) tell(`Made with --seed ${seed}.`);
    });
}
