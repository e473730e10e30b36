import assert from 'node:assert/strict';
import { test } from 'node:test';
import { JSDOM } from 'jsdom';
import { solve, walk } from 'maze-tac-toe';
import { DARK, LIGHT } from '../../src/draw/palette.ts';
import { boardSvg, mazeSvg } from '../../src/draw/pictures.ts';
import { readMaze } from '../../src/model/maze.ts';
import { cli } from '../support/command.mjs';
import { EXAMPLE, field, variedMaze } from '../support/mazes.mjs';
import { replay } from '../support/oracle.mjs';

/** Throws unless the text is well-formed XML. */
const parse = (svg) => new JSDOM(svg, { contentType: 'image/svg+xml' }).window.document;
const draw = (text, options) => parse(mazeSvg(readMaze(text), options));
const viewBox = (picture) => picture.documentElement.getAttribute('viewBox').split(' ').map(Number);

test('a picture stands alone: no styles, ids, scripts or custom properties', () => {
  const maze = readMaze(EXAMPLE);
  const pictures = [undefined, 'O.M.O.MOM', '..M...OOM', '.........'].flatMap((board) => [
    mazeSvg(maze, { board, highlight: [8] }),
    boardSvg(board ?? 'MOO......', DARK),
  ]);
  for (const svg of pictures) {
    assert.equal(parse(svg).documentElement.namespaceURI, 'http://www.w3.org/2000/svg');
    assert.doesNotMatch(svg, /style|script| id=|var\(|NaN|undefined/);
  }
});

test('a border of wall is a thin fence, and any other border is drawn whole', () => {
  const fenced = draw(EXAMPLE);
  assert.ok(fenced.querySelector('.fence'));
  assert.ok(500 / viewBox(fenced)[2] > 0.85, 'the five inner cells fill the picture');
  const open = EXAMPLE.replace('###BBB', '...BBB');
  for (const whole of [draw(open), draw(EXAMPLE, { highlight: [0] })]) {
    assert.equal(whole.querySelector('.fence'), null);
    assert.ok(viewBox(whole)[2] >= 700);
  }
});

test('the papers that write are numbered in order, each on its own cell', () => {
  let walks = 0;
  for (let seed = 0; seed < 12; seed++) {
    const text = variedMaze(seed);
    const board = solve(text).boards.at(-1);
    if (!board) continue;
    const { cells } = walk(text, board);
    const boardAt = (step) => replay(text, cells.slice(0, step + 1));
    const writers = cells.filter((_, step) => step > 0 && boardAt(step) !== boardAt(step - 1));
    const numbers = [...draw(text, { board }).querySelectorAll('.order text')].map((label) => [
      label.textContent,
      Math.floor(label.getAttribute('y') / 100),
      Math.floor(label.getAttribute('x') / 100),
    ]);
    assert.deepEqual(
      numbers,
      writers.map(({ row, column }, index) => [String(index + 1), row, column]),
    );
    walks++;
  }
  assert.ok(walks > 5);
});

test('a step cuts the walk short, and only a win has a band', () => {
  const early = draw(EXAMPLE, { board: 'O.M.O.MOM', step: 4 });
  assert.equal(early.querySelectorAll('.order text').length, 1);
  assert.equal(early.querySelector('.winning-band'), null);
  assert.ok(draw(EXAMPLE, { board: 'O.M.O.MOM' }).querySelector('.winning-band'));
});

test('a paper has its grid where that can be read, and is a letter tile elsewhere', () => {
  const kinds = (size) =>
    [...draw(field(size)).querySelectorAll('.papers')].map((g) => g.classList[1]);
  assert.deepEqual(kinds(25), ['cards', 'cards', 'cards']);
  assert.deepEqual(kinds(64), ['tiles', 'tiles', 'tiles']);
});

test('letters stand out from the floor and the cards in both palettes, and more than the hay does', () => {
  const luminance = (colour) =>
    [0.2126, 0.7152, 0.0722].reduce((sum, weight, i) => {
      const value = Number.parseInt(colour.slice(1 + 2 * i, 3 + 2 * i), 16) / 255;
      return sum + weight * ((value + 0.055) / 1.055) ** 2.4;
    }, 0.05);
  const contrast = (a, b) => Math.max(luminance(a) / luminance(b), luminance(b) / luminance(a));
  for (const { m, o, floor, surface, wall } of [LIGHT, DARK]) {
    for (const letter of [m, o]) {
      assert.ok(Math.min(contrast(letter, floor), contrast(letter, surface)) > 4.5);
      assert.ok(contrast(letter, floor) > 2 * contrast(wall, floor));
    }
  }
});

test('`draw` prints the same picture, and says why a board has no walk', () => {
  const maze = readMaze(EXAMPLE);
  for (const board of [undefined, 'O.M.O.MOM', '..M...OOM']) {
    const { status, stdout, stderr } = cli(['draw', '-', board].filter(Boolean), {
      input: EXAMPLE,
    });
    assert.deepEqual([status, stdout], [0, `${mazeSvg(maze, { board })}\n`]);
    assert.match(stderr, board === '..M...OOM' ? /No walk ends on this board/ : /^$/);
  }
});

test('`draw` refuses a bad board or a bad maze, and prints no picture', () => {
  const runs = [
    [cli(['draw', '-', 'MOO'], { input: EXAMPLE }), /"MOO" is not a board/],
    [cli(['draw', '-'], { input: EXAMPLE.replace('BBB', '...') }), /BBB/],
  ];
  for (const [{ status, stdout, stderr }, cause] of runs) {
    assert.deepEqual([status, stdout], [2, '']);
    assert.match(stderr, cause);
  }
});
