// Mazes for the tests.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import {
  corridors,
  FAMILIES,
  format,
  MOVES,
  pick,
  random,
  scatter,
} from '../../scripts/bench/families.mjs';
import { HARD } from '../../scripts/bench/hard.mjs';

export const pathTo = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));

/** The problem statement's worked example (USACO, by Brian Dean). Its answer is 8. */
export const EXAMPLE = `7
#####################
###O11###...###M13###
###......O22......###
###...######M22######
###BBB###M31###M11###
###...O32...M33O31###
#####################
`;

/** Its answer is 75. */
export const CLEAN = readFileSync(pathTo('tests/cases/accept/clean.txt'), 'utf8');

/** Rows of cells with spaces between, inside a border of wall. */
export function walled(...rows) {
  const size = 2 + Math.max(rows.length, ...rows.map((row) => row.split(' ').length));
  const line = (_, row) => `###${rows[row - 1]?.replaceAll(' ', '') ?? ''}`.padEnd(3 * size, '#');
  return `${size}\n${Array.from({ length: size }, line).join('\n')}\n`;
}

export function casesIn(folder) {
  return readdirSync(pathTo(folder))
    .filter((name) => name.endsWith('.in'))
    .map((name) => {
      const path = pathTo(`${folder}/${name}`);
      return {
        name,
        path,
        text: readFileSync(path, 'utf8'),
        count: Number(readFileSync(path.replace(/in$/, 'out'), 'utf8')),
      };
    });
}

const OFFICIAL_FOLDER = '../shared/cases/official';
export const OFFICIAL = existsSync(pathTo(OFFICIAL_FOLDER)) ? casesIn(OFFICIAL_FOLDER) : [];
export const UNLESS_OFFICIAL = {
  skip: OFFICIAL.length === 0 && "the contest's tests are not beside the project",
};

export const ALL_FAMILIES = { ...FAMILIES, ...HARD };
export const familyMaze = (name, size, seed = 1) => format(ALL_FAMILIES[name](size, random(seed)));

const LINES = [
  [11, 12, 13],
  [21, 22, 23],
  [31, 32, 33],
  [11, 21, 31],
  [12, 22, 32],
  [13, 23, 33],
  [11, 22, 33],
  [13, 22, 31],
];

/**
 * One of several kinds. Its papers come from a short list that can spell MOO, so that most answers
 * are above zero and the plain search stays quick.
 */
export function variedMaze(seed, size = 5 + (seed % 6)) {
  const next = random(seed);
  const share = Math.min(0.9, 14 / (size - 2) ** 2 + 0.02);
  const kinds = [
    () => scatter(size, 0, share, next),
    () => scatter(size, 0.2, share, next),
    () => corridors(size, 0.05, 1.6 * share, next),
    () => corridors(size, 0.3, 1.3 * share, next),
    () =>
      scatter(size + 2, 0.15, share, next)
        .slice(1, -1)
        .map((row) => row.slice(1, -1)),
  ];
  const line = pick(LINES, next);
  const spelling = (next() < 0.5 ? line : line.toReversed()).map(
    (square, i) => (i ? 'O' : 'M') + square,
  );
  const extras = Array.from({ length: 2 + (seed % (size > 20 ? 4 : 7)) }, () => pick(MOVES, next));
  const palette = [...spelling, ...spelling, ...extras];
  return format(
    kinds[seed % kinds.length]().map((row) =>
      row.map((cell) => (/[MO]/.test(cell) ? pick(palette, next) : cell)),
    ),
  );
}

/** An open field with the papers for one win beside the start. */
export function field(size) {
  const grid = scatter(size, 0, 0, random(1));
  grid[size >> 1].splice((size >> 1) + 1, 3, 'M11', 'O12', 'O13');
  return format(grid);
}
