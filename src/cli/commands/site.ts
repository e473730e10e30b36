import type { Command } from 'commander';
import { installedCompilers, missingCompilers } from '../compilers.js';
import { FOLDER_HELP, FORCE_HELP } from '../input.js';
import { compilerFiles } from '../site/compiler-files.js';
import { siteFiles } from '../site/files.js';
import { staticSite } from '../site/static-site.js';
import { print, UsageError } from '../terminal.js';
import { prepareFolder, writeFolder } from '../write-folder.js';

export function addSite(program: Command): void {
  program
    .command('site')
    .description('write the page, its compilers and the teaching material, for any static host')
    .argument('<dir>', FOLDER_HELP)
    .option('--force', FORCE_HELP)
    .action(async (folder: string, { force = false }: { force?: boolean }) => {
      const installed = installedCompilers();
      const missing = missingCompilers(installed);
      if (missing) throw new UsageError(`Nothing was written. ${missing.advice}`, missing.command);
      prepareFolder(folder, siteFiles().keys(), force);
      const files = await staticSite(await compilerFiles(installed));
      writeFolder(folder, files, force);
      const bytes = [...files.values()].reduce((sum, file) => sum + Buffer.byteLength(file), 0);
      print(`Wrote the site to ${folder}: ${files.size} files, ${Math.round(bytes / 1e6)} MB.
Upload that folder to any static host, or open its index.html in a browser.`);
    });
}
