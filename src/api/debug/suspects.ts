/** Narrows the catalogue down by what a program prints. */
import type { Maze } from '../maze.js';
import { solveMaze } from '../solve.js';
import { type Mistake, mistakes } from './catalogue.js';
import { type Habits, printedBy } from './habits.js';

export interface Observation {
  readonly maze: Maze;
  readonly printed: number;
}

export function isWrong({ maze, printed }: Observation): boolean {
  return printed !== solveMaze(maze).count;
}

/** Each mistake with only its variants that fit, and no mistake that has none. */
function withVariants(suspects: readonly Mistake[], fits: (habits: Habits) => boolean): Mistake[] {
  return suspects
    .map((mistake) => ({ ...mistake, variants: mistake.variants.filter(fits) }))
    .filter(({ variants }) => variants.length > 0);
}

/** The mistakes that could have printed this. */
export function narrow(suspects: readonly Mistake[], { maze, printed }: Observation): Mistake[] {
  return withVariants(suspects, (habits) => (printedBy(habits, maze) ?? printed) === printed);
}

/**
 * The one mistake that accounts for every observation, if there is exactly one. It has to predict
 * a wrong answer outright: a variant that was too slow to follow proves nothing.
 */
export function soleSuspect(
  suspects: readonly Mistake[],
  seen: readonly Observation[],
): Mistake | undefined {
  const wrong = seen.filter(isWrong);
  const [suspect, another] = withVariants(suspects, (habits) =>
    wrong.some(({ maze, printed }) => printedBy(habits, maze) === printed),
  );
  return another ? undefined : suspect;
}

export function diagnose(seen: readonly Observation[]): Mistake | undefined {
  // Wrong answers on small mazes rule out the most variants for the least work.
  const cost = (observation: Observation): number =>
    observation.maze.size + (isWrong(observation) ? 0 : 5);
  const ordered = seen.toSorted((a, b) => cost(a) - cost(b));
  return soleSuspect(ordered.reduce(narrow, mistakes()), seen);
}
