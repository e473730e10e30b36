// The page's way to check and run a program, without the view around it.
import { build } from 'esbuild';
import { commonOptions } from '../../scripts/lib/bundle.mjs';

/** `address` is a page with its compilers. Each function returns what the page's own does. */
export async function openRunners(page, address) {
  const { outputFiles } = await build({
    ...commonOptions(),
    entryPoints: ['web/runners/compilers.ts'],
    globalName: 'runners',
    format: 'iife',
    write: false,
  });
  await page.addInitScript(`${outputFiles[0].text}\nself.runners = runners;`);
  // The real page would spend time on drawing. Without an icon, a browser would ask for one.
  const blank = `${address}compilers/blank.html`;
  const body = '<!doctype html><link rel="icon" href="data:,">';
  await page.route(blank, (route) => route.fulfill({ contentType: 'text/html', body }));
  await page.goto(blank);
  await page.unroute(blank);
  const ask = (name, ...values) =>
    page.evaluate(
      async ([name, values]) => {
        const activities = [];
        const folder = self.runners.compilersFolder('.');
        const { signal } = new AbortController();
        const note = ({ activity }) => void activities.push(activity);
        return { ...(await self.runners[name](folder, ...values, signal, note)), activities };
      },
      [name, values],
    );
  return {
    check: (language, source, more) => ask('checkHere', { language, source, ...more }),
    run: (language, source, maze, more) => ask('runHere', { language, source, ...more }, maze),
  };
}
