// What Edit and a paste make of a maze's text.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import { formatMaze, readMaze, WALL } from '../../src/model/maze.ts';
import { isMeantAsMaze } from '../../web/element/pasted-maze.ts';
import { painted, resized } from '../../web/views/edit/painting.ts';
import { textWith } from '../../web/views/edit/rewrite.ts';
import { EXAMPLE, pathTo } from '../support/mazes.mjs';

const cases = (folder) =>
  readdirSync(pathTo(`tests/cases/${folder}`)).map((name) => [
    name,
    readFileSync(pathTo(`tests/cases/${folder}/${name}`)),
  ]);

test('painting and resizing keep the words around a maze, in every form that is read', () => {
  for (const [name, bytes] of cases('accept')) {
    const maze = readMaze(`My own maze\n${readMaze(bytes).source}\nIt took an hour.\n`);
    const paper = maze.cells.findIndex((content) => content < 18);
    for (const grid of [painted(maze, [paper], WALL), resized(maze, maze.size + 2)]) {
      const text = textWith(maze, grid);
      assert.equal(formatMaze(readMaze(text)), formatMaze(grid), name);
      assert.match(text, /^My own maze\n.*It took an hour\.\n$/s, name);
    }
  }
});

test('a stroke changes only its own cells, and a resizing only the size and the rows', () => {
  const listed = readMaze('3\n"###, ###, ###",\n"###, BBB, ###",\n"###, ..., ###",\n');
  assert.equal(textWith(listed, painted(listed, [7], WALL)), listed.source.replace('...', '###'));
  const titled = readMaze(`Week 7\n${EXAMPLE}8\n`);
  assert.equal(
    textWith(titled, resized(titled, 9)),
    `Week 7\n${formatMaze(resized(titled, 9))}8\n`,
  );
});

test('a damaged maze is meant as a maze, and a few cells or rows are not', () => {
  const noMaze = ['empty.txt', 'prose-only.txt'];
  for (const [name, bytes] of cases('refuse'))
    assert.equal(isMeantAsMaze(String(bytes)), !noMaze.includes(name), name);
  const rows = EXAMPLE.split('\n').slice(1);
  assert.equal(isMeantAsMaze(rows.join('\n').replace('M22', 'M2')), true);
  for (const part of ['75', 'M11', '###...', rows[2], rows.slice(2, 5).join('\n')])
    assert.equal(isMeantAsMaze(part), false, part);
});
