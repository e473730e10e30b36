/** Mazes on which the known mistakes give different answers, and the choice of the next to try. */
import { type Maze, readMaze, walledIn } from '../maze.js';
import { type Mistake, mistakes } from './catalogue.js';
import { type Habits, printedBy } from './habits.js';
import { confirmed, isWrong, type Observation } from './suspects.js';

/** Their answers are large, so a program with another bug is unlikely to match a known one by luck. */
export const PROBES: readonly string[] = [
  walledIn([
    '### O13 ... ### O23',
    '... ... ... ... O12',
    '... O12 BBB O31 O22',
    '... O21 ### M32 ...',
    'M31 O11 M23 M32 ...',
  ]),
  walledIn([
    '... M21 M32 O23 M12',
    'M11 M31 ... ... M31',
    'M11 M12 BBB M31 ###',
    'O32 O11 O23 O33 O12',
    'O32 O22 ... ### M22',
  ]),
  walledIn(['O11 O11 O31 O13', '### O32 ... ###', '... M31 BBB O33', 'M23 M22 ### O23']),
  walledIn([
    '... O11 ... ### ...',
    '### ... O13 M33 ###',
    '### O22 BBB ... ###',
    'O13 M11 O12 O33 M12',
    '... O23 O31 ... M33',
  ]),
  walledIn(['O23 O32 ... M22', 'M22 M33 ... ###', 'M13 O23 BBB ...', 'O22 M12 O12 O31']),
];

const MOST_QUESTIONS = 8;
/** Variants of each mistake that are tried when choosing a maze. */
const SAMPLE = 16;

function sample(variants: readonly Habits[]): Habits[] {
  const stride = Math.ceil(variants.length / SAMPLE);
  return variants.filter((_, index) => index % stride === 0);
}

/** The share of pairs of variants, from different mistakes, that the maze tells apart. */
function separation(suspects: readonly Mistake[], maze: Maze): number {
  const outputs = suspects.flatMap(({ id, variants }) =>
    sample(variants).map((habits) => ({ id, printed: printedBy(habits, maze) })),
  );
  const pairs = outputs.flatMap((a) =>
    outputs.filter((b) => a.id < b.id).map((b) => a.printed !== b.printed),
  );
  return pairs.filter(Boolean).length / pairs.length;
}

/** The maze to ask about next, or null when more answers would not help. */
export function nextProbe(suspects: readonly Mistake[], seen: readonly Observation[]): Maze | null {
  const unseen = (texts: readonly string[]): Maze[] =>
    texts
      .filter((text) => !seen.some(({ maze }) => maze.source === text))
      .map((text) => readMaze(text));
  const wrong = seen.filter(isWrong).length;
  if (seen.length >= MOST_QUESTIONS || (wrong > 0 && suspects.length === 0)) return null;

  // A lone suspect still has to be confirmed: one match could be luck, or one bug of two.
  if (confirmed(suspects, seen).length === 1)
    return wrong >= 2 && seen.length >= 3 ? null : (unseen(PROBES)[0] ?? null);
  if (wrong === 0 || seen.length < 2) return unseen(PROBES)[0] ?? null;

  const ranked = unseen([...PROBES, ...mistakes().map(({ maze }) => maze)])
    .map((maze) => ({ maze, worth: separation(suspects, maze) }))
    .sort((a, b) => b.worth - a.worth);
  return ranked.find(({ worth }) => worth > 0)?.maze ?? null;
}
