// What is slow to start, and so is shared by a Playwright worker's tests. Each starts when it is first
// asked for. Every spec gets the same set, because Playwright starts a new browser for each other set.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { withServer } from '../../scripts/lib/debug-page.mjs';
import { errorsOf } from './errors.mjs';
import { pathTo } from './mazes.mjs';

const FOR_THE_WORKER = { scope: 'worker', timeout: 120_000 };

export const WORKER_FIXTURES = {
  /** The address of `serve`. */
  served: [({ playwright: _ }, use) => withServer(use), FOR_THE_WORKER],

  /** What `site` writes, below a path on a server that knows nothing of it. */
  hosted: [
    async ({ playwright: _ }, use) => {
      const root = mkdtempSync(join(tmpdir(), 'maze-site-'));
      const folder = join(root, 'club/maze');
      execFileSync(process.execPath, [pathTo('dist/cli.js'), 'site', folder]);
      writeFileSync(join(root, 'favicon.ico'), '');
      const server = spawn('python3', ['-u', '-m', 'http.server', '--bind', '127.0.0.1', '0'], {
        cwd: root,
        stdio: ['ignore', 'pipe', 'ignore'],
      });
      const [, port] = /port (\d+)/.exec(await once(server.stdout, 'data'));
      await use({ root, folder, address: `http://127.0.0.1:${port}/club/maze/` });
      server.kill();
      rmSync(root, { recursive: true });
    },
    FOR_THE_WORKER,
  ],

  /** One page serves many tests, since a compiler is slow to start and to warm up. */
  sharedRunners: [
    async ({ browser, served }, use) => {
      // Imported late, because it loads the whole build.
      const { openRunners } = await import('./runners.mjs');
      const page = await browser.newPage();
      const errors = errorsOf(page);
      const isOurs = (url) => url.replace(/^blob:/, '').startsWith(served);
      page.on('request', (asked) => isOurs(asked.url()) || errors.push(asked.url()));
      await use({ ...(await openRunners(page, served)), errors });
      await page.close();
    },
    FOR_THE_WORKER,
  ],
};
