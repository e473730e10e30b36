import { lstatSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Command } from 'commander';
import { MAX_SEED } from '../../api/generate.js';
import { wholeNumber } from '../../messages/error.js';
import { wholeNumberOption } from '../input.js';
import { describeSystemError, print, UsageError } from '../terminal.js';

interface Options {
  readonly seed: number;
  readonly force?: boolean;
}

function write(folder: string, files: ReadonlyMap<string, string>, force: boolean): void {
  mkdirSync(folder, { recursive: true });
  const taken = [...files.keys()].find((name) =>
    lstatSync(join(folder, name), { throwIfNoEntry: false }),
  );
  if (taken && !force) {
    throw new UsageError(
      `${join(folder, taken)} exists already, so nothing was written. Add --force to overwrite.`,
    );
  }
  for (const [name, text] of files) {
    // Removing first replaces a link itself, and not the file that it points to.
    if (force) rmSync(join(folder, name), { force: true });
    writeFileSync(join(folder, name), text, { flag: 'wx' });
  }
}

export function addPack(program: Command): void {
  program
    .command('pack')
    .description('write homework: tests, a worksheet and an answer key')
    .argument('<dir>', 'the folder to write to; it is made if need be')
    .option('--seed <s>', 'another seed gives another worksheet', wholeNumberOption, 1)
    .option('--force', 'overwrite files of the same names')
    .action(async (folder: string, { seed, force = false }: Options) => {
      const { homeworkFiles } = await import('../pack/homework.js');
      const files = homeworkFiles(wholeNumber('seed', seed, 0, MAX_SEED));
      try {
        write(folder, files, force);
      } catch (error) {
        if (error instanceof UsageError) throw error;
        throw new UsageError(`Cannot write to ${folder}: ${describeSystemError(error)}.`);
      }
      const tests = [...files.keys()].filter((name) => name.endsWith('.in')).length;
      print(`Wrote ${tests} tests, worksheet.html and answer-key.html to ${folder}.`);
    });
}
