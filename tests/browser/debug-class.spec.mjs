// A class, marked in the page.
import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { strFromU8, unzipSync } from 'fflate';
import { button, expect, hostPage, theMaze } from '../support/browser.mjs';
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
    'Cy_2003_assignsubmission_file/maze.py': Buffer.from(`# Caf\xe9\n${SAYS_ZERO}`, 'latin1'),
    'Dée_2004_assignsubmission_file/essay.pdf': '%PDF',
    'Eve_2005_assignsubmission_file/maze.zip': zipOf({ maze: SAYS_ZERO }),
  });
  const sent = [];
  page.on('request', (request) => request.method() === 'GET' || sent.push(request.url()));
  await openDebug(page, served);
  await editor(page).fill('# my own');
  await open(page, upload('class.zip', zip));
  await expect(page.getByText('0 of 5 students passed. 1 was not checked.').first()).toBeVisible(
    PATIENTLY,
  );
  expect(await marksOn(page)).toEqual([
    '<b>Amy wrong-answer one-win',
    'Ben wrong-answer runs',
    'Cy compile-error',
    'Dée not-checked',
    'Eve wrong-answer one-win',
  ]);
  await expect(page.getByText('Names were read from a Moodle download.')).toBeVisible();

  await rows(page).first().click();
  await expect(editor(page)).toHaveValue(SAYS_ZERO);
  await expect(verdict(page)).toHaveAttribute('data-rule', 'one-win');
  await button(page, 'Back to the class').click();
  await expect(button(page, '<b>Amy')).toBeFocused();
  await button(page, 'Ben').click();
  await expect(editor(page)).toHaveValue(SAYS_ONE);
  await page.goBack();
  await expect(button(page, 'Ben')).toBeFocused();
  const link = await page.getByRole('link', { name: 'Open the maze' }).getAttribute('href');
  expect(link).toMatch(/\/#v=1&view=play&hide-answer=1&maze=[\w-]+$/);
  await expect(page.getByText('This page is not on the web')).toBeVisible();
  await page.getByRole('button', { name: /^2 students/ }).click();
  await expect(page.getByRole('heading', { name: /Counts one win/ })).toBeVisible();
  await expect(theMaze(page)).toBeVisible();
  await button(page, 'Back to the class').click();

  expect(await wouldAsk(page)).toBe(true);
  await button(page, 'Close the class').click();
  await button(page, 'Keep them').click();
  const lines = String(await saved(page, 'Save CSV')).split('\n');
  expect(lines[0]).toMatch(/^\ufefffile,.*,student,reason,counted$/);
  expect(lines[4]).toMatch(/,not-checked,.*,Dée,"essay\.pdf is not/);
  expect(await wouldAsk(page)).toBe(true);
  await button(page, 'Close the class').click();
  await expect(page.getByText('feedback pages are not saved')).toBeVisible();
  const pages = unzipSync(await saved(page, 'Save feedback'));
  expect(await wouldAsk(page)).toBe(false);
  expect(Object.keys(pages).join(' ')).toBe('_b_Amy.html Ben.html Cy.html Dée.html Eve.html');
  expect(strFromU8(pages['Eve.html'])).toMatch(/<h1>Eve<.*counts one win.*<svg/is);
  await button(page, 'Close the class').click();
  await expect(editor(page)).toHaveValue('# my own');
  expect(sent).toEqual([]);
});

test('several files can be stopped, saved with nobody missing, and gone on with', async ({
  page,
  served,
}) => {
  await openDebug(page, served);
  // The first check waits for its compiler until the test lets it through.
  const held = [];
  await page.route('**/pyodide.asm.wasm*', (route) => held.push(route), { times: 1 });
  await open(page, upload('amy.pdf', '%PDF'), upload('ben.py', 'print(1)'));
  await expect.poll(() => held.length, PATIENTLY).toBe(1);
  await button(page, 'Stop').click();
  await expect(page.getByRole('heading', { name: 'Stopped after 1 of 2 files' })).toBeVisible();
  expect(String(await saved(page, 'Save CSV'))).toMatch(/^ben\.py,not-checked,/m);
  await held[0].continue();
  await button(page, 'Go on').click();
  await expect(rows(page).nth(1)).toHaveAttribute('data-rule', 'runs', PATIENTLY);
});

test('late files join the class, even offline, and the table shows which try counts', async ({
  page,
  served,
}) => {
  await openDebug(page, served);
  await open(page, upload('amy.py', 'print(1)'), upload('ben.pdf', '%PDF'));
  await expect(page.getByRole('heading', { name: /^0 of 2 students/ })).toBeVisible(PATIENTLY);
  await saved(page, 'Save feedback');
  // Everything that is needed has been fetched by now.
  await page.context().setOffline(true);
  await open(page, upload('zoe.py', SAYS_ZERO));
  await open(page, upload('amy.py', SAYS_ZERO));
  await expect(rows(page)).toHaveCount(4, PATIENTLY);
  await open(page, upload('cut.zip', zipOf({ 'a.c': SAYS_ONE }).subarray(0, 50)));
  await expect(page.getByRole('alert').filter({ hasText: 'cut.zip is damaged' })).toBeVisible();
  expect(await marksOn(page)).toEqual([
    'amy wrong-answer runs',
    'amy wrong-answer one-win',
    'ben not-checked',
    'zoe wrong-answer one-win',
  ]);
  await expect(page.locator('.counted')).toHaveText(['Not counted', 'Counted as the mark']);
  expect(await wouldAsk(page)).toBe(true);
});

test('checking a program from its row updates the row, unless it was edited', async ({
  page,
  served,
}) => {
  // It prints another number each time, so each check gives its own feedback.
  const source = 'import time\ninput()\nprint(1 + int(time.time() * 1000) % 10**6)\n';
  const feedback = async () => strFromU8(unzipSync(await saved(page, 'Save feedback'))['amy.html']);
  const checkAgain = async (text) => {
    await button(page, 'amy').click();
    if (text) await editor(page).fill(text);
    const before = await verdict(page).textContent();
    await page.getByTestId('program-check').click();
    await expect(verdict(page)).not.toHaveText(before, PATIENTLY);
    await expect(button(page, 'Stop')).toBeHidden(PATIENTLY);
    await button(page, 'Back to the class').click();
  };
  await openDebug(page, served);
  await open(page, upload('amy.py', source), upload('ben.pdf', '%PDF'));
  await expect(rows(page)).toHaveCount(2, PATIENTLY);
  const first = await feedback();
  await checkAgain(SAYS_ZERO);
  expect([await wouldAsk(page), await feedback()]).toEqual([false, first]);
  await checkAgain();
  expect(await wouldAsk(page)).toBe(true);
  expect(await feedback()).not.toBe(first);
});

test('a class that lacks a compiler marks the rest, pauses, and can go on', async ({
  page,
  served,
}) => {
  await openDebug(page, served);
  await page.context().route(/\.jar/, (route) => route.abort());
  await open(page, upload('amy.java', JAVA), upload('ben.py', SAYS_ZERO));
  await expect(page.getByRole('heading', { name: 'Paused after 1 of 2 files' })).toBeVisible(
    PATIENTLY,
  );
  expect(await marksOn(page)).toEqual(['ben wrong-answer one-win']);
  await page.context().unrouteAll();
  await button(page, 'Go on').click();
  await expect(rows(page)).toHaveCount(2, PATIENTLY);
  expect(await marksOn(page)).toEqual(['amy wrong-answer one-win', 'ben wrong-answer one-win']);
});

test('an unzipped site marks a class once its compilers are chosen', async ({
  page,
  hosted: { folder },
}) => {
  await openDebug(page, pathToFileURL(`${folder}/index.html`).href);
  await open(page, upload('class.zip', zipOf({ 'amy.py': SAYS_ZERO, 'ben.pdf': '%PDF' })));
  await page.getByTestId('compilers-folder').setInputFiles(`${folder}/compilers`);
  await expect(rows(page)).toHaveCount(2, PATIENTLY);
  expect(String(await saved(page, 'Save CSV'))).toMatch(/^amy\.py,wrong-answer,2,one-win,/m);
});

test('a sandboxed frame marks a class, and offers the marks to copy', async ({
  page,
  served,
  site,
  errors,
}) => {
  test.slow();
  const iframe = `<iframe sandbox="allow-scripts" src="${served}" width="1200" height="700">`;
  await page.goto(await site({ '': hostPage(iframe) }));
  const frame = page.frameLocator('iframe');
  await button(frame, 'Debug').click();
  await open(frame, upload('amy.py', SAYS_ZERO), upload('ben.pdf', '%PDF'));
  await expect(rows(frame)).toHaveCount(2, PATIENTLY);
  await button(frame, 'Save CSV').click();
  await expect(frame.getByRole('textbox', { name: 'Marks' })).toHaveValue(
    /^amy\.py,wrong-answer,/m,
  );
  await button(frame, 'Close the class').click();
  await expect(frame.getByText('These marks are not saved.')).toBeVisible();
  expect(errors.splice(0).filter((error) => !/allow-downloads/.test(error))).toEqual([]);
});
