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

/** The same few variants are asked about again and again, and the slowest of them stay longest. */
const predictions = new WeakMap<Maze, Map<Habits, number | null>>();

function predict(habits: Habits, maze: Maze): number | null {
  const known = predictions.get(maze) ?? new Map<Habits, number | null>();
  predictions.set(maze, known);
  if (!known.has(habits)) known.set(habits, printedBy(habits, maze));
  return known.get(habits) ?? null;
}

/** Each mistake with only its variants that fit, and no mistake that has none. */
function withVariants(suspects: readonly Mistake[], fits: (habits: Habits) => boolean): Mistake[] {
  return suspects
    .map((mistake) => ({ ...mistake, variants: mistake.variants.filter(fits) }))
    .filter(({ variants }) => variants.length > 0);
}

/** The mistakes that could have printed this. */
export function narrow(suspects: readonly Mistake[], { maze, printed }: Observation): Mistake[] {
  return withVariants(suspects, (habits) => (predict(habits, maze) ?? printed) === printed);
}

/** Those that predicted a wrong answer outright: a variant too slow to follow proves nothing. */
export function confirmed(suspects: readonly Mistake[], seen: readonly Observation[]): Mistake[] {
  const wrong = seen.filter(isWrong);
  return withVariants(suspects, (habits) =>
    wrong.some(({ maze, printed }) => predict(habits, maze) === printed),
  );
}

/** The one mistake that accounts for every observation, if there is exactly one. */
export function diagnose(seen: readonly Observation[]): Mistake | undefined {
  // Wrong answers on small mazes rule out the most variants for the least work.
  const cost = (observation: Observation): number =>
    observation.maze.size + (isWrong(observation) ? 0 : 5);
  const ordered = seen.toSorted((a, b) => cost(a) - cost(b));
  const [suspect, another] = confirmed(ordered.reduce(narrow, mistakes()), seen);
  return another ? undefined : suspect;
}
