import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import { languageOfFile, recognise } from '../../web/views/debug/language.ts';
import { pathTo } from '../support/mazes.mjs';

test("each test program's text shows the language of its file", () => {
  const names = readdirSync(pathTo('tests/programs'), { recursive: true }).filter(languageOfFile);
  assert.ok(names.length > 0);
  for (const name of names) {
    const source = readFileSync(pathTo(`tests/programs/${name}`), 'utf8');
    assert.equal(recognise(source), languageOfFile(name), name);
  }
});

test('comments, and headers borrowed from another language, do not mislead', () => {
  for (const [source, language] of [
    ['# include the walls too\nn = int(input())', 'python'],
    ['#include <stdio.h>\nbool seen[9];\nint main() {}', 'cpp'],
    ['#include <stdio.h>\n#include <stdbool.h>\nbool seen[9];', 'c'],
    ['#include <stdio.h>\nvoid go(int &count) {}', 'cpp'],
    ['#include <stdio.h>\nint main() { scanf("%d", &n); }', 'c'],
    ['#include "bits/stdc++.h"\nint main() { std::cout << 0; }', 'cpp'],
    [
      'class Main { static void input() {} public static void main(String[] a) { input(); } }',
      'java',
    ],
    ['#include <stdio.h>\nstruct Node { int x; };\nNode queue[9];', 'cpp'],
    ['#include <stdio.h>\nstruct Node { int x; };\nstruct Node queue[9];', 'c'],
    ['print(0)', 'python'],
    ['Passed: the right answer on 100 mazes.', undefined],
  ])
    assert.equal(recognise(source), language, source);
});
