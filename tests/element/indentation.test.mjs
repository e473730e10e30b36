// What the editor's Enter and Tab indent with. A bar marks the caret.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { indentationAt } from '../../web/views/debug/program/indentation.ts';

const CASES = {
  'an empty program': ['|', '    '],
  'a comment after the colon': ['def f():  # why\n\tpass|', '\t'],
  'an empty line and a comment before the block': ['def f():\n\n  # why\n\tpass|', '\t'],
  'a long statement that is lined up with spaces': ['a = [1,\n     2]|\nif a:\n\tpass', '\t'],
  'a block of tabs after one of spaces': ['if a:\n  pass\nif b:\n\tpass|', '\t'],
  'a block of spaces after one of tabs': ['if a:\n\tpass\nif b:|\n  pass', '  '],
  'a block that begins with a tab and nothing else yet': ['if a:\n\t|', '\t'],
  'a brace on its own line': ['int main()\n{\n   int a;|\n}', '   '],
  'a comment that ends in a colon': ['// Like this:\n      f();\nint f() {\n  g();|', '  '],
};

for (const [name, [text, expected]] of Object.entries(CASES))
  test(`indentation after ${name}`, () => {
    const { insertSpaces, tabSize } = indentationAt(text.replace('|', ''), text.indexOf('|'));
    assert.equal(insertSpaces ? ' '.repeat(tabSize) : '\t', expected);
  });
