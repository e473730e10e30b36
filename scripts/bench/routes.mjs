// Whether the command and the page agree on programs that were written without sight of the checker.
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { withPage } from '../lib/browser.mjs';
import { withServer } from '../lib/debug-page.mjs';
import { filesIn } from '../lib/files.mjs';
import { ROOT } from '../lib/process.mjs';
import { load } from './solver.mjs';

/** @param {{ verdict: string, rule: string | null }} report @returns {string} */
const inShort = ({ verdict, rule }) => (rule ? `${verdict} (${rule})` : verdict);

/** @returns {Promise<void>} */
export async function benchRoutes() {
  const { openRunners } = await load('tests/support/runners.mjs');
  console.log('\nJava programs by command and in the page (target: the same verdict and rule)');
  await withServer((address) =>
    withPage(async (page) => {
      const { check } = await openRunners(page, address);
      for (const path of filesIn(['tests/programs/java']).map((file) => join(ROOT, file))) {
        const began = performance.now();
        const command = spawnSync(process.execPath, [
          join(ROOT, 'dist/cli.js'),
          'check',
          '--json',
          path,
        ]);
        const between = performance.now();
        const { report, obstacle } = await check('java', readFileSync(path, 'utf8'));
        const seconds = [between - began, performance.now() - between].map((time) =>
          (time / 1000).toFixed(1),
        );
        const byCommand = inShort(JSON.parse(String(command.stdout)));
        const inPage = report ? inShort(report) : obstacle.message;
        const finding =
          byCommand === inPage ? inPage : `DISAGREE: ${byCommand}, and in the page ${inPage}`;
        console.log(
          `${basename(path).padEnd(24)} ${seconds[0]} s, page ${seconds[1]} s: ${finding}`,
        );
      }
    }),
  );
}
