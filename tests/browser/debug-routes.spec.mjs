// Each route names the rule that the command does: the manifest's, which the command's tests hold it to.
import { spawnSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { expect, PAGE_URL } from '../support/browser.mjs';
import { check, openDebug, program, test, verdict } from '../support/debug.mjs';

const { programs } = JSON.parse(program('students/manifest.json'));
const inLanguage = (ending) => programs.filter(({ file }) => file.endsWith(ending));
const WARNINGS = {
  'debug-output': /other lines/,
  'reads-file': /reads the maze from/,
  'writes-file': /writes its answer to/,
};

async function expectReport(page, { file, rule, warnings = [] }) {
  await expect(verdict(page), file).toHaveAttribute('data-rule', rule ?? '');
  await expect(verdict(page).locator('.warning'), file).toHaveText(
    warnings.map((code) => WARNINGS[code]),
  );
}

async function checkEach(page, served, students) {
  await openDebug(page, served);
  const elsewhere = [];
  page.on(
    'request',
    (request) => request.url().startsWith(served) || elsewhere.push(request.url()),
  );
  for (const student of students) {
    await check(page, program(`students/${student.file}`));
    await expectReport(page, student);
  }
  expect(elsewhere).toEqual([]);
}

test('C++ in the page @firefox', async ({ page, served, browserName }) => {
  const students = inLanguage('.cpp');
  await checkEach(page, served, browserName === 'firefox' ? students.slice(0, 1) : students);
});

test('Python in the page', async ({ page, served }) => {
  await checkEach(
    page,
    served,
    inLanguage('.py').filter(({ rule }) => rule),
  );
  expect(await check(page, program('too_deep.py'))).toMatchObject({ rule: 'deep-recursion' });
});

test('a right recursive C program passes, with its time', async ({ page, served }) => {
  await openDebug(page, served);
  const { verdict, text } = await check(page, program('student.c'));
  expect([verdict, text]).toEqual(['pass', expect.stringMatching(/\d s on the heaviest maze/)]);
});

for (const [ending, file, command] of [
  ['.java', 'File.java', 'java'],
  ['.py', 'file.py', 'python3'],
]) {
  test(`one trip with ${command}`, async ({ page }, { outputDir }) => {
    const [student] = inLanguage(ending);
    await openDebug(page, PAGE_URL);
    expect((await check(page, program(`students/${student.file}`))).verdict).toBe('trip');
    mkdirSync(outputDir, { recursive: true });
    writeFileSync(`${outputDir}/${file}`, await page.getByTestId('trip-source').inputValue());
    const { stdout } = spawnSync(command, [file], { cwd: outputDir, input: '', encoding: 'utf8' });

    await page.getByTestId('trip-result').fill('Exit code 0');
    await expect(page.locator('.trip').getByRole('alert')).toBeVisible();
    await expect(verdict(page)).toHaveCount(0);
    await page.getByTestId('trip-result').fill(stdout);
    await expectReport(page, student);
    await page.reload();
    await expectReport(page, student);
  });
}
