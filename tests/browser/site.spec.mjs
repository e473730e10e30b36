// What `site` writes: opened as a file, and below a path on a server that knows nothing of it.
import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { strFromU8, unzipSync } from 'fflate';
import { button, expect, hostPage, test } from '../support/browser.mjs';
import { check, outcome, program, verdict } from '../support/debug.mjs';
import { pathTo } from '../support/mazes.mjs';

const command = (...args) => execFileSync(process.execPath, [pathTo('dist/cli.js'), ...args]);

const MANUAL = readFileSync(pathTo('docs/embedding.md'), 'utf8');
const [, RECIPE] = /"check your solution" box.*?```html\n(.*?)```/s.exec(MANUAL);

// In one worker, so that the site is written once.
test.describe.configure({ mode: 'default' });
test.use({ reducedMotion: 'reduce' });

const SAYS_ZERO = '#include <cstdio>\nint main() { puts("0"); }';

const WRONG = { verdict: 'wrong-answer', rule: 'one-win' };

test('once a compiler has loaded, checks need no connection', async ({ page, hosted }) => {
  test.slow();
  await page.goto(hosted.address);
  await button(page, 'Debug').click();
  expect(await check(page, SAYS_ZERO)).toMatchObject(WRONG);
  expect(await check(page, 'print(0)')).toMatchObject(WRONG);

  const asked = [];
  page.on('request', (request) => request.url().startsWith('http') && asked.push(request.url()));
  await page.context().setOffline(true);
  // Each C++ check starts a worker of its own.
  expect(await check(page, `${SAYS_ZERO}\n`)).toMatchObject(WRONG);
  expect(await check(page, 'print(1)')).toMatchObject({ verdict: 'wrong-answer', rule: 'runs' });
  expect(asked).toEqual([]);
});

/** Playwright cannot choose a folder in Firefox, so there it chooses all the folder's files. */
async function chooseFolder(page, browserName, folder) {
  const input = page.getByTestId('compilers-folder');
  if (browserName !== 'firefox') return input.setInputFiles(folder);
  await input.evaluate((node) => Object.assign(node, { webkitdirectory: false, multiple: true }));
  const paths = readdirSync(folder, { recursive: true }).map((name) => join(folder, name));
  return input.setInputFiles(paths.filter((path) => statSync(path).isFile()));
}

test('opened as a file, it asks for its compilers once, and checks programs @firefox', async ({
  page,
  browserName,
  hosted: { folder },
}) => {
  test.slow();
  await page.goto(pathToFileURL(join(folder, 'index.html')).href);
  await button(page, 'Debug').click();
  expect(await check(page, 'print(0)')).toMatchObject({ verdict: 'not-checked' });
  await chooseFolder(page, browserName, join(folder, 'docs'));
  await expect(page.getByRole('alert')).toContainText('does not have the compilers');

  // The whole site will do as well as its compilers' folder.
  await chooseFolder(page, browserName, folder);
  await expect(verdict(page).and(page.locator('[data-verdict=not-checked]'))).toHaveCount(0);
  expect(await outcome(page)).toMatchObject(WRONG);
  expect(await check(page, SAYS_ZERO)).toMatchObject(WRONG);
});

test("and in the manual's box on another page, which hears of a pass", async ({ page, hosted }) => {
  test.slow();
  writeFileSync(join(hosted.root, 'club/post.html'), hostPage(RECIPE));
  await page.goto(new URL('../post.html', hosted.address).href);
  expect(await check(page, SAYS_ZERO)).toMatchObject({ verdict: 'wrong-answer', rule: 'one-win' });
  await expect(page.locator('#progress')).toBeEmpty();
  expect(await check(page, program('students/bigint_flood.py'))).toMatchObject({ verdict: 'pass' });
  await expect(page.locator('#progress')).toHaveText('Solved!');
});

test('the page links to the teaching material, and no link in that is broken', async ({
  page,
  hosted: { address },
}) => {
  const links = () => page.locator('a[href]').evaluateAll((all) => all.map(({ href }) => href));
  await page.goto(address);
  for (const name of ['Finding your bug', 'Article', 'Lesson plan', 'Worksheet', 'Homework tests'])
    await expect(page.getByRole('link', { name, exact: true })).toBeVisible();

  const wanted = new Set(await links());
  const found = new Set();
  for (const link of wanted) {
    const [file] = link.split('#');
    if (found.has(file) || new URL(link).origin !== new URL(address).origin) continue;
    expect(file).toContain(address);
    expect((await page.request.head(file)).status(), file).toBe(200);
    found.add(file);
    if (!file.includes('/docs/')) continue;
    await page.goto(file);
    for (const id of await page.locator('[id]').evaluateAll((all) => all.map((node) => node.id)))
      found.add(`${file}#${id}`);
    for (const next of await links()) wanted.add(next);
  }
  expect(
    [...wanted].filter((link) => link.startsWith(`${address}docs/`) && !found.has(link)),
  ).toEqual([]);
});

test('it has the worksheet and the tests of `pack`, and not the answer key', ({ hosted }) => {
  const homework = join(hosted.root, 'homework');
  command('pack', homework);
  const packed = (name) => readFileSync(join(homework, name), 'utf8');
  const published = readdirSync(hosted.folder, { recursive: true });
  expect(published.filter((name) => /answer|key/.test(name))).toEqual([]);
  expect(readFileSync(join(hosted.folder, 'worksheet.html'), 'utf8')).toBe(
    packed('worksheet.html'),
  );

  const zipped = unzipSync(readFileSync(join(hosted.folder, 'homework-tests.zip')));
  const tests = readdirSync(homework).filter((name) => /\.(in|out)$/.test(name));
  expect(Object.keys(zipped).sort()).toEqual(tests.sort());
  for (const name of tests) expect(strFromU8(zipped[name])).toBe(packed(name));
});
