import type { Command } from 'commander';
import { MAX_SEED } from '../../api/generate.js';
import { wholeNumber } from '../../messages/error.js';
import { FOLDER_HELP, FORCE_HELP, wholeNumberOption } from '../input.js';
import { DEFAULT_SEED, homeworkFiles } from '../pack/homework.js';
import { print } from '../terminal.js';
import { writeFolder } from '../write-folder.js';

interface Options {
  readonly seed: number;
  readonly force?: boolean;
}

export function addPack(program: Command): void {
  program
    .command('pack')
    .description('write homework: tests, a worksheet and an answer key')
    .argument('<dir>', FOLDER_HELP)
    .option('--seed <s>', 'another seed gives another worksheet', wholeNumberOption, DEFAULT_SEED)
    .option('--force', FORCE_HELP)
    .action((folder: string, { seed, force = false }: Options) => {
      const files = homeworkFiles(wholeNumber('seed', seed, 0, MAX_SEED));
      writeFolder(folder, files, force);
      const tests = [...files.keys()].filter((name) => name.endsWith('.in')).length;
      print(`Wrote ${tests} tests, worksheet.html and answer-key.html to ${folder}.`);
    });
}
