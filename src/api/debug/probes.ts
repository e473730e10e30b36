/** Mazes on which the known mistakes give different answers, and the choice of the next to try. */
import { type Maze, readMaze, walledIn } from '../maze.js';
import { solveMaze } from '../solve.js';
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

/** A search that soon stops prints little but 0 and 1 on those. On these, even it wins several times. */
const GENEROUS_PROBES: readonly string[] = [
  walledIn([
    'O11 M32 O22 O13 O11',
    'M31 O12 M33 O23 O21',
    'O21 O11 BBB M31 O22',
    'O22 O13 O21 O32 M12',
    'M23 M23 O22 O33 M11',
  ]),
  walledIn([
    'O33 O21 O32 O33 M23',
    'O32 O11 M31 O22 O21',
    'O33 ### BBB M12 M31',
    'M11 O32 O22 O13 O21',
    'M12 M21 O23 M33 O11',
  ]),
  walledIn([
    'O32 O22 M12 O11 O22',
    'O13 O23 M33 O13 M31',
    'M11 O32 BBB ### O23',
    'O31 O21 O31 M33 O13',
    'M13 M12 O22 M13 O32',
  ]),
  walledIn([
    'O21 M32 M33 O22 O11',
    'M23 O22 O12 M13 O21',
    'O22 M31 BBB O11 M23',
    'O11 O21 M31 M32 M33',
    'O13 O13 O22 O12 O22',
  ]),
];

const MOST_QUESTIONS = 10;
/** Variants of each mistake that are tried when choosing a maze. */
const SAMPLE = 16;
/** As much as three answers of 15 give. */
const CONVINCING_EVIDENCE = 12;

/** Roughly in bits: any broken program may print 0 or 1, but it will hardly print 157 by luck. */
function evidence(printed: number): number {
  return Math.log2(1 + printed);
}

/** Whether answers that fit one mistake are unlikely to come from another bug, or from two. */
export function isConvincing(seen: readonly Observation[]): boolean {
  const total = seen.reduce((sum, { printed }) => sum + evidence(printed), 0);
  return seen.length >= 3 && seen.filter(isWrong).length >= 2 && total >= CONVINCING_EVIDENCE;
}

function sample(variants: readonly Habits[]): Habits[] {
  const stride = Math.ceil(variants.length / SAMPLE);
  return variants.filter((_, index) => index % stride === 0);
}

/** A maze is worth asking about if it tells the mistakes apart, or if their wrong answers carry evidence. */
function worth(suspects: readonly Mistake[], maze: Maze): number {
  const outputs = suspects.flatMap(({ id, variants }) =>
    sample(variants).map((habits) => ({ id, printed: printedBy(habits, maze) })),
  );
  const pairs = outputs.flatMap((a) =>
    outputs.filter((b) => a.id < b.id).map((b) => a.printed !== b.printed),
  );
  const separation = pairs.filter(Boolean).length / (pairs.length || 1);
  const { count } = solveMaze(maze);
  const expected = outputs
    .filter(({ printed }) => printed !== count)
    .reduce((sum, { printed }) => sum + evidence(printed ?? 0), 0);
  return CONVINCING_EVIDENCE * separation + expected / outputs.length;
}

/** The maze to ask about next, or null when more answers would not help. */
export function nextProbe(suspects: readonly Mistake[], seen: readonly Observation[]): Maze | null {
  const unseen = (texts: readonly string[]): Maze[] =>
    texts
      .filter((text) => !seen.some(({ maze }) => maze.source === text))
      .map((text) => readMaze(text));
  if (suspects.length === 0 && seen.some(isWrong)) return null;
  if (seen.length < 2 || !seen.some(isWrong)) return unseen(PROBES)[0] ?? null;
  const likely = confirmed(suspects, seen);
  if (seen.length >= MOST_QUESTIONS || (likely.length === 1 && isConvincing(seen))) return null;

  const texts = [...PROBES, ...GENEROUS_PROBES, ...mistakes().map(({ maze }) => maze)];
  const [best] = unseen(texts)
    .map((maze) => ({ maze, worth: worth(likely.length > 0 ? likely : suspects, maze) }))
    .sort((a, b) => b.worth - a.worth);
  return best && best.worth > 0 ? best.maze : null;
}
