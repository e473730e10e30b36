/** The files of a homework pack. */
import { generate, MAX_SEED } from '../../api/generate.js';
import { LADDER } from '../../check/ladder/ladder.js';
import { AS_HEAVY_AS_THE_CONTEST } from '../../check/ladder/large.js';
import type { RuleId } from '../../check/ladder/rules.js';
import type { Rung } from '../../check/ladder/rung.js';
import { readMaze } from '../../model/maze.js';
import { solveMaze } from '../../model/solution.js';
import { answerKey, type Test } from './answer-key.js';
import type { Exercise } from './sheet.js';
import { worksheet } from './worksheet.js';

export const DEFAULT_SEED = 1;

/** Small enough to solve with a pencil: size, then the least and greatest answer. */
const EXERCISES = [
  [5, 1, 1],
  [6, 2, 2],
  [7, 3, 4],
  [9, 4, 6],
] as const;

/** Which of a rule's mazes become tests, counting from 0. A rule that is not listed gives its first. */
const CHOSEN: Partial<Record<RuleId, readonly number[]>> = {
  'four-directions': [0, 1, 2],
  'every-line': [6, 8],
  'spare-letters': [1],
  branches: [0, 1],
  'walks-back': [1],
  'long-walks': [3],
  'wide-rows': [1],
};

function chosenRungs(): Rung[] {
  const rungs = [...LADDER, AS_HEAVY_AS_THE_CONTEST];
  return rungs.filter((rung) => {
    const index = rungs.filter(({ rule }) => rule === rung.rule).indexOf(rung);
    return (CHOSEN[rung.rule] ?? [0]).includes(index);
  });
}

function exercisesFor(seed: number): Exercise[] {
  return EXERCISES.map(([size, minCount, maxCount], index) => ({
    name: `Maze ${'ABCD'[index]}`,
    maze: readMaze(generate({ size, seed: (seed * 31 + size) % MAX_SEED, minCount, maxCount })),
  }));
}

function answeredTests(): Test[] {
  return chosenRungs().map((rung) => ({ ...rung, answer: solveMaze(readMaze(rung.maze)).count }));
}

export function homeworkTests(): Map<string, string> {
  const files = new Map<string, string>();
  for (const [index, { maze, answer }] of answeredTests().entries())
    files.set(`${index + 1}.in`, maze).set(`${index + 1}.out`, `${answer}\n`);
  return files;
}

export function homeworkWorksheet(seed: number): string {
  return worksheet(exercisesFor(seed), chosenRungs().length);
}

export function homeworkFiles(seed: number): Map<string, string> {
  return homeworkTests()
    .set('worksheet.html', homeworkWorksheet(seed))
    .set('answer-key.html', answerKey(exercisesFor(seed), answeredTests()));
}
