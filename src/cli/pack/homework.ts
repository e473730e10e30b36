/** The files of a homework pack. */

import { generate, MAX_SEED } from '../../api/generate.js';
import { solveMaze } from '../../api/solve.js';
import { mistakes } from '../../diagnose/catalogue.js';
import { PROBES } from '../../diagnose/probes.js';
import { readMaze } from '../../model/maze.js';
import { HEAVIEST, SHUTTLE, TWIN_COORDINATES, WIDE } from '../check/battery.js';
import { answerKey, type Test, worksheet } from './sheets.js';

/** Small enough to solve with a pencil: size, then the least and greatest answer. */
const EXERCISES = [
  [5, 1, 1],
  [6, 2, 2],
  [7, 3, 4],
  [9, 4, 6],
] as const;

export function homeworkFiles(seed: number): Map<string, string> {
  const make = (size: number, minCount: number, maxCount?: number): string =>
    generate({ size, seed: (seed * 31 + size) % MAX_SEED, minCount, maxCount });
  const entries = [
    ...mistakes().map(({ maze, title }) => ({ text: maze, catches: title })),
    ...PROBES.map((text) => ({ text, catches: 'Most mistakes at once' })),
    ...EXERCISES.map(([size, min, max]) => ({ text: make(size, min, max), onWorksheet: true })),
    ...[12, 17, 21].map((size) => ({ text: make(size, 10 * size) })),
    { text: TWIN_COORDINATES, catches: 'Keys in which (1, 11) equals (11, 1)' },
    { text: WIDE, catches: 'A row does not fit where it is stored' },
    { text: SHUTTLE, catches: 'The recursion goes too deep' },
    {
      text: HEAVIEST,
      catches: "A slow search; it has twice the states of the contest's largest test",
    },
  ];
  const tests = entries
    .map((entry) => ({ ...entry, maze: readMaze(entry.text, { strict: true }) }))
    .sort((a, b) => a.maze.size - b.maze.size)
    .map(
      (entry, index): Test => ({ ...entry, number: index + 1, solution: solveMaze(entry.maze) }),
    );

  const files = new Map<string, string>();
  for (const { number, text, solution } of tests) {
    files.set(`${number}.in`, text).set(`${number}.out`, `${solution.count}\n`);
  }
  return files.set('worksheet.html', worksheet(tests)).set('answer-key.html', answerKey(tests));
}
