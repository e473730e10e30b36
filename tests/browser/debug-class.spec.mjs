// A class, marked in the page.
import { readFileSync } from 'node:fs';
import { strFromU8, unzipSync } from 'fflate';
import { button, expect, PAGE_URL, theMaze } from '../support/browser.mjs';
import { editor, openDebug, PATIENTLY, test, verdict } from '../support/debug.mjs';
import { JAVA, SAYS_ONE, SAYS_ZERO, zipOf } from '../support/download.mjs';

const rows = (page) => page.getByTestId('class-row');
const upload = (name, contents) => ({ name, mimeType: 'x/y', buffer: Buffer.from(contents) });
const open = (page, ...files) => page.getByTestId('program-file').setInputFiles(files);
const wouldAsk = (page) =>
  page.evaluate(() => !dispatchEvent(new Event('beforeunload', { cancelable: true })));

function marksOn(page) {
  return rows(page).evaluateAll((all) =>
    all.map(({ dataset: { student, verdict, rule } }) => `${student} ${verdict} ${rule}`.trim()),
  );
}

async function saved(page, label) {
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    button(page, label).click(),
  ]);
  return readFileSync(await download.path());
}

test('a ZIP is marked, looked into and saved, and the own program stays', async ({
  page,
  served,
}) => {
  const zip = zipOf({
    '<b>Amy_2001_assignsubmission_file/maze.py': SAYS_ZERO,
    'Ben_2002_assignsubmission_file/maze.c': SAYS_ONE,
    'Cy_2003_assignsubmission_file/Main.java': JAVA,
    'Dée_2004_assignsubmission_file/essay.pdf': '%PDF',
    'Eve_2005_assignsubmission_file/maze.zip': zipOf({ maze: SAYS_ZERO }),
  });
  const sent = [];
  page.on('request', (request) => request.method() === 'GET' || sent.push(request.url()));
  await openDebug(page, served);
  await editor(page).fill('# my own');
  await open(page, upload('class.zip', zip));
  await expect(page.getByText('0 of 5 students passed. 2 were not checked.').first()).toBeVisible(
    PATIENTLY,
  );
  expect(await marksOn(page)).toEqual([
    '<b>Amy wrong-answer one-win',
    'Ben wrong-answer runs',
    'Cy not-checked',
    'Dée not-checked',
    'Eve wrong-answer one-win',
  ]);
  await expect(rows(page).nth(2)).toContainText('maze-tac-toe check');

  await rows(page).first().click();
  await expect(editor(page)).toHaveValue(SAYS_ZERO);
  await expect(verdict(page)).toHaveAttribute('data-rule', 'one-win');
  await button(page, 'Back to the class').click();
  await expect(button(page, '<b>Amy')).toBeFocused();
  await button(page, 'Cy').click();
  await page.getByTestId('program-check').click();
  await expect(page.getByText('A trip is not confined')).toBeVisible();
  await button(page, 'Back to the class').click();
  await page.getByRole('button', { name: /^2 students/ }).click();
  await expect(page.getByRole('heading', { name: /Counts one win/ })).toBeVisible();
  await expect(theMaze(page)).toBeVisible();
  await button(page, 'Back to the class').click();

  expect(await wouldAsk(page)).toBe(true);
  await button(page, 'Close the class').click();
  await button(page, 'Keep them').click();
  const lines = String(await saved(page, 'Save CSV')).split('\n');
  expect(lines[0]).toMatch(/^\ufefffile,.*,student,reason$/);
  expect(lines[4]).toMatch(/,not-checked,.*,Dée,"essay\.pdf is not/);
  expect(await wouldAsk(page)).toBe(false);
  const pages = unzipSync(await saved(page, 'Save feedback'));
  expect(Object.keys(pages).join(' ')).toBe('_b_Amy.html Ben.html Cy.html Dée.html Eve.html');
  expect(strFromU8(pages['Eve.html'])).toMatch(/<h1>Eve<.*counts one win.*<svg/s);
  await button(page, 'Close the class').click();
  await expect(editor(page)).toHaveValue('# my own');
  expect(sent).toEqual([]);
});

test('several files can be stopped, saved with nobody missing, and gone on with', async ({
  page,
  served,
}) => {
  await openDebug(page, served);
  // The first check waits for its compiler for ever.
  await page.route('**/index.json', () => {}, { times: 1 });
  await open(page, upload('amy.pdf', '%PDF'), upload('ben.py', 'print(1)'));
  await expect(rows(page)).toHaveCount(1);
  await button(page, 'Stop').click();
  await expect(page.getByRole('heading', { name: 'Stopped after 1 of 2 files' })).toBeVisible();
  expect(String(await saved(page, 'Save CSV'))).toMatch(/^ben\.py,not-checked,/m);
  await button(page, 'Go on').click();
  await expect(rows(page).nth(1)).toHaveAttribute('data-rule', 'runs', PATIENTLY);
});

test('a damaged ZIP is refused, and so is a class where there are no compilers', async ({
  page,
  served,
}) => {
  for (const [address, words] of [
    [served, 'class.zip is damaged'],
    [PAGE_URL, 'has no compilers'],
  ]) {
    await openDebug(page, address);
    await open(page, upload('class.zip', zipOf({ 'a.c': SAYS_ONE }).subarray(0, 50)));
    await expect(page.getByRole('alert').filter({ hasText: words })).toBeVisible();
  }
});
