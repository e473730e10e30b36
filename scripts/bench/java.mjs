// The page's Java against real Java: programs in different styles, on a maze as heavy as the contest's largest.
import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';
import '../lib/loader.mjs';
import { withPage } from '../lib/browser.mjs';
import { withServer } from '../lib/debug-page.mjs';
import { ROOT } from '../lib/process.mjs';
import { findJdk17 } from '../lib/tools.mjs';
import { load } from './solver.mjs';

/** @typedef {import('playwright-core').Page} Page */
/** @typedef {{ name: string, file: string, main: string, text: string }} Sample */
/** @typedef {{ stdout: string, seconds: number }} Timed */

const FOLDER = join(ROOT, 'build/bench-java');
/** As `check` gives. */
const { JAVA_FLAGS } = await load('src/cli/check/build.ts');
const PROGRAMS = [
  ...'bfs_array flat_queue deep_calls kattio_thread long_masks enum_masks'.split(' '),
  ...'records_streams string_keys priority_queue thread_task big_integer'.split(' '),
];

/** @param {string} name @returns {Promise<Sample>} */
export async function sampleNamed(name) {
  const { javaLaunch } = await load('src/check/languages/java/names.ts');
  const text = readFileSync(join(ROOT, `tests/programs/${name}`), 'utf8');
  const { file, className } = javaLaunch(text);
  return { name, text, file, main: className.replaceAll('.', '/') };
}

/** In processor time, as `check` counts it. @param {string} classes @param {string} main @param {string} maze @returns {Timed} */
export function runNatively(classes, main, maze) {
  const script = `"$0" ${JAVA_FLAGS.join(' ')} -cp "$1" "$2" 2>/dev/null; echo; times`;
  const java = join(findJdk17() ?? '', 'bin/java');
  const lines = execFileSync('sh', ['-c', script, java, classes, main], { input: maze })
    .toString()
    .trim()
    .split('\n');
  const times = [...(lines.at(-1) ?? '').matchAll(/(\d+)m([\d.]+)s/g)];
  const seconds = times.reduce(
    (sum, [, minutes, rest]) => sum + 60 * Number(minutes) + Number(rest),
    0,
  );
  return { stdout: lines.slice(0, -2).join('\n'), seconds };
}

/** @param {Sample} sample @returns {string} the folder of its classes */
export function compileNatively({ file, text }) {
  rmSync(FOLDER, { recursive: true, force: true });
  mkdirSync(FOLDER, { recursive: true });
  writeFileSync(join(FOLDER, file), text);
  const flags = ['-J-XX:TieredStopAtLevel=1', '-nowarn', '-encoding', 'UTF-8', '-d', '.', file];
  execFileSync(join(findJdk17() ?? '', 'bin/javac'), flags, { cwd: FOLDER, stdio: 'ignore' });
  return FOLDER;
}

/** Gives the page `timeJava`, from java-page.mjs. @param {Page} page @param {string} address @returns {Promise<void>} */
async function openJava(page, address) {
  const { outputFiles } = await build({
    entryPoints: [join(ROOT, 'scripts/bench/java-page.mjs')],
    bundle: true,
    write: false,
  });
  await page.goto(`${address}docs/format.html`);
  await page.evaluate(outputFiles[0]?.text ?? '');
}

/** @param {Page} page @param {Sample} sample @param {string[]} mazes @returns {Promise<Timed>} the run on the last */
function runInPage(page, sample, mazes) {
  return page.evaluate((values) => Reflect.get(self, 'timeJava')(...values), [sample, mazes]);
}

/** @returns {Promise<void>} */
export async function benchJava() {
  const { LADDER } = await load('src/check/ladder/ladder.ts');
  const { AS_HEAVY_AS_THE_CONTEST } = await load('src/check/ladder/large.ts');
  const heavy = AS_HEAVY_AS_THE_CONTEST.maze;
  // As in a check, the tiny mazes come first.
  const mazes = [...LADDER.map((/** @type {{ maze: string }} */ { maze }) => maze), heavy];
  console.log(
    "\nJava on a heavy maze (aim: 2 times real Java's time as a geometric mean, 3 at worst)",
  );
  await withServer((address) =>
    withPage(async (page) => {
      await openJava(page, address);
      const ratios = [];
      for (const name of PROGRAMS) {
        const sample = await sampleNamed(`java/${name}.java`);
        const real = runNatively(compileNatively(sample), sample.main, heavy);
        const ours = await runInPage(page, sample, mazes);
        if (ours.stdout.trim() !== real.stdout.trim())
          throw new Error(`${name} printed ${ours.stdout}, not ${real.stdout}`);
        ratios.push(ours.seconds / real.seconds);
        const figures = [real.seconds, ours.seconds, ours.seconds / real.seconds].map((figure) =>
          figure.toFixed(2),
        );
        console.log(
          `${name.padEnd(16)} real ${figures[0]} s, page ${figures[1]} s: ${figures[2]} times`,
        );
      }
      const mean = Math.exp(
        ratios.reduce((sum, ratio) => sum + Math.log(ratio), 0) / ratios.length,
      );
      console.log(`Geometric mean ${mean.toFixed(2)}, worst ${Math.max(...ratios).toFixed(2)}`);
      const sample = { ...(await sampleNamed('java/bfs_array.java')), main: 'host/Yardstick' };
      const { seconds } = await runInPage(page, sample, Array(5).fill(''));
      console.log(`The yardstick takes ${seconds.toFixed(3)} s in the page.`);
    }),
  );
}
