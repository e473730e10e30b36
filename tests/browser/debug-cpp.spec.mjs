// Faults in compiled programs, and our compiler's limits. Few headers, because those take the time.
import { button, expect } from '../support/browser.mjs';
import { check, openDebug, startCheck, test } from '../support/debug.mjs';

const inC = (body, globals = '') =>
  `#include <stdio.h>\n#include <stdlib.h>\n${globals}\nint main() {\n${body}\n}`;

async function expectEach(page, cases) {
  for (const [source, expected, words] of cases) {
    const { verdict, text } = await check(page, source);
    expect([verdict, text], source).toEqual([expected, expect.stringContaining(words)]);
  }
}

test('a runaway program ends its run, and Stop ends the check', async ({ page, served }) => {
  await openDebug(page, served);
  await startCheck(page, inC('for (volatile int i = 0; ; i = 1) {}'));
  await expect(page.getByRole('img', { name: 'trying' })).toBeVisible({ timeout: 150_000 });
  await button(page, 'Stop').click();
  await expectEach(page, [
    [inC('for (volatile int i = 0; ; i = 1) {}'), 'timeout', 'still running'],
    [inC('for (;;) printf("%999d", 1);'), 'bad-output', 'kept printing'],
    [inC('for (;;) kept = malloc(1 << 20);', 'void *volatile kept;'), 'crash', '256 MB'],
    [inC('f();', 'volatile int n; void f() { n++; f(); n--; }'), 'crash', 'out of stack'],
    // A global is 0 again on every maze, so only the first maze with a win fails.
    [inC('printf("%d\\n", runs++);', 'volatile int runs;'), 'wrong-answer', 'printed 0'],
  ]);
});

test("a bad index is shown on the student's own line", async ({ page, served }) => {
  await openDebug(page, served);
  const read = 'int n; scanf("%d", &n);';
  await expectEach(page, [
    [
      inC(`${read}\nAT(n * 9) = 1;`, 'volatile int a[5];\n#define AT(i) a[i]'),
      'crash',
      'Line 7: index ',
    ],
    [inC(`${read}\na[n ? 5 : 0] = 1; puts("0");`, 'volatile int a[5];'), 'wrong-answer', 'Line 6'],
    [
      '#include <vector>\nint main() {\n  std::vector<int> seen(3);\n  seen[7] = 1;\n}',
      'crash',
      'Line 4: vector[] index out of bounds seen[7] = 1;',
    ],
  ]);
});

test("our compiler's limits are called ours, and lead to the trip", async ({ page, served }) => {
  await openDebug(page, served);
  await expectEach(page, [
    ['#include <ext/pb_ds/assoc_container.hpp>\n#include <set>', 'trip', 'GNU extension'],
    [
      inC('volatile long big = 1; big *= 65536; big *= 65536;\nif (big) puts("0");'),
      'trip',
      '32 bits',
    ],
    [inC('long none = 0; printf("%ld\\n", none);'), 'wrong-answer', 'one win'],
    [
      '#include <cstdio>\nint main() { try { throw 1; } catch (int) { puts("0"); } }',
      'trip',
      'our limit',
    ],
    [inC('puts("0")'), 'compile-error', "Line 5: expected ';'"],
    [
      '#include <cstdio>\nvoid f() throw(int) {}\nint main() { puts("0"); }',
      'wrong-answer',
      'Choose C++11',
    ],
  ]);
});
