// Java in the page: crashes, limits, and the table. tests/java/ compares its machine with real Java.
import { expect } from '../support/browser.mjs';
import { check, openDebug, test } from '../support/debug.mjs';
import { DEEP_THEN_NULL, javaMain } from '../support/java.mjs';
import { expectEach, expectTable, MAZE, WITH_SHORT_LIMIT } from '../support/page-cases.mjs';

// In one worker, so that javac warms up once.
test.describe.configure({ mode: 'default' });

test('the table of Java programs', ({ runners }) => expectTable(runners, 'java'));

test('Java recurses deeply, and an exception gives its line @firefox', async ({ runners }) => {
  const { stdout, fault } = (await runners.run('java', DEEP_THEN_NULL.source, MAZE)).outcome;
  expect({ stdout, line: fault.line, message: fault.message }).toEqual(DEEP_THEN_NULL.expected);
});

test('Debug checks a Java program, and marks the line that threw', async ({ page, served }) => {
  await openDebug(page, served);
  const { verdict, text } = await check(page, javaMain('int[] row = {};\nrow[3] = 1;'));
  expect([verdict, text]).toEqual(['crash', expect.stringContaining('Index 3 out of bounds')]);
  await expect(page.locator('.faulty')).toContainText('row[3] = 1;');
});

test('a Java run that goes wrong says how and where', async ({ runners }) => {
  const inThread = (answer) =>
    javaMain(`new Thread(() -> { System.out.println(${answer});\nList.of().get(0); }).start();`);
  await expectEach(runners, 'java', [
    [javaMain('while (true) System.out.println("x".repeat(999));'), /^Too much output.*\nxxx/],
    [javaMain('var a = new ArrayList<long[]>();\nwhile (true) a.add(new long[999]);'), /256 MB/],
    [javaMain('main(args);'), /stack.* line 2: .*main/],
    [javaMain('System.out.println(1)'), /^refused line 2: ';' expected/],
    ['class Main { void main() {} }', /^refused.*main/],
    [inThread(1), /^Right answer/],
    [inThread(2), /line 3: .*IndexOutOfBounds/],
    [javaMain('List.of(1, 2).parallelStream().forEach(n -> {});'), /needs a parallel stream/],
    [
      javaMain('System.out.println("begun");\nwhile (true) {}'),
      /^Time-out.*\nbegun\n$/,
      WITH_SHORT_LIMIT,
    ],
  ]);
});
