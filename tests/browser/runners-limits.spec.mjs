// The limits of the page's own runners, and what it shows while it works.
import { expect } from '../support/browser.mjs';
import { test } from '../support/debug.mjs';
import { MAZE, WITH_SHORT_LIMIT } from '../support/page-cases.mjs';

// These share one worker, so that the compiler starts once.
test.describe.configure({ mode: 'default' });

test('a source that is too long is refused before any compiler starts', async ({ runners }) => {
  expect(await runners.check('cpp', ' '.repeat(100_001))).toEqual({
    obstacle: { kind: 'limit', message: expect.stringMatching(/100,000 characters/) },
    activities: [],
  });
});

test('a precompiled header gives a program no name that it did not include', async ({
  runners,
}) => {
  const { report } = await runners.check(
    'cpp',
    '#include <iostream>\nint main() { std::cout << std::set<int>().size(); }',
  );
  expect(report.warnings.map(({ message }) => message).join()).toContain('#include <set>');
});

test('recursion that is too deep for a browser ends only the run that met it', async ({
  runners,
}) => {
  const source = `#include <stdio.h>
    volatile int k;
    void dive(int depth) { k++; if (depth) dive(depth - 1); k--; }
    int main() { int n; scanf("%d", &n); if (n == 25) dive(1000000); puts("0"); }`;
  const room = `25\n${'#'.repeat(75)}\n###BBB${'M11'.repeat(22)}###\n${`###${'...'.repeat(23)}###\n`.repeat(22)}${'#'.repeat(75)}\n`;
  const { outcome } = await runners.run('c', source, room);
  expect(outcome.headline).toContain('deeper than a browser allows');
  expect((await runners.run('c', source, MAZE)).outcome.got).toBe(0);
});

test('an array too large to write out is our limit, with its cause', async ({ runners }) => {
  const source = 'volatile int big[26000000] = {1};\nint main() { return big[big[0]]; }';
  const { obstacle } = await runners.check('c', source);
  expect(obstacle).toEqual({
    kind: 'limit',
    message: expect.stringMatching(/too large for a browser.*very large array/),
  });
});

test('Python stops at the time limit whatever it catches, and keeps all that it printed', async ({
  runners,
}) => {
  const source = `for n in range(5000): print(n)
while True:
    try:
        while True: pass
    except BaseException: print("caught")`;
  const { outcome } = await runners.run('python', source, MAZE, WITH_SHORT_LIMIT);
  expect([outcome.got, outcome.stdout.slice(-11)]).toEqual([null, '\n4998\n4999\n']);
});
