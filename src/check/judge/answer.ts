/**
 * Finds the answer among everything else that a program prints. No one run can show which number it
 * is: the last may be a time, and the first a size. So each number is known by its positions ("last
 * number", "first line like `ans #`"), and the survey's mazes show which position follows the right
 * answer. If none does, we try again with stray digits taken off. Failing that, we take a position
 * that looks like an answer's, because the program's logic may be wrong too.
 */
import { GAP } from '../languages/limits.js';
import type { Run } from './run.js';
import { type StrayDigits, strayDigitsIn, withoutStrayDigits } from './stray-digits.js';

/** How far from either end a position may be. */
const DEEPEST = 4;
/**
 * A line with more numbers is a list. Naming each of them by the line's shape would take minutes.
 */
const MOST_ON_A_LINE = 16;
/**
 * A whole number that is not part of a fraction. A dash counts as a minus sign only after a space,
 * a colon or an equals sign, because boards are drawn with dashes.
 */
const NUMBER = /(?:(?<=^|[\s:=])-)?(?<!\d|\d\.)\d+(?!\d|\.\d)/g;
const NAMES_AN_ANSWER = /\b(ans|res|total|count|win|boards|number|found|output)/i;
const ANSWER_FILE = /out|ans/i;

/** Words and then one number, as in `Board count: 1`. M, O and X alone may be a board's squares. */
const LABELLED_NUMBER = /(?=[MOXmox\W_]*[^MOXmox\W\d_])[^\d\n[@]*[ \t:=]-?\d+[ \t\r]*$/;
/** Group 1 is what follows the word. NumPy prints the rows of one board on several lines. */
export const BOARD_LINE = new RegExp(
  String.raw`^[ \t]*(?:board|Board|BOARD)(?![a-zS]|${LABELLED_NUMBER.source})(.*(?:(?<=\])\r?\n \[.*)*)`,
  'gm',
);

export interface Found {
  readonly value: number;
  /** The same as text, with any zeros in front of it. */
  readonly digits: string;
  /** Digits that were printed as part of it, and have been taken off. */
  readonly stray?: StrayDigits | undefined;
  /** Undefined for standard output. */
  readonly file: string | undefined;
  /** It has its line to itself, or a label that an answer might have. */
  readonly likely: boolean;
  /** How many lines have the shape of its own. */
  readonly repeats: number;
}

/** A run of the survey that came to its end. */
export interface Sample {
  readonly run: Run;
  readonly size: number;
  readonly expected: number;
}

export interface Positions {
  readonly keys: readonly string[];
  readonly stray: StrayDigits | undefined;
  /**
   * These positions held the right answer on most mazes, and for three or more different answers.
   */
  readonly proven: boolean;
  /** On how many mazes the best position was right, if that is most of them. Otherwise 0. */
  readonly right: number;
}

export function onlyNumber(output: string): number | undefined {
  return /^-?\d+$/.test(output.trim()) ? Number(output) : undefined;
}

/** Standard output, and the files that may hold the answer. A log counts only if no number was printed. */
function outputs({ stdout, written = {} }: Run): [string | undefined, string][] {
  const printed = stdout.replace(BOARD_LINE, '');
  const files = Object.entries(written).filter(
    ([name]) => ANSWER_FILE.test(name) || !/\d/.test(printed),
  );
  return [[undefined, printed], ...files];
}

/** The number that a run printed, if it printed nothing else that could be its answer. */
export function plainAnswer(run: Run): Found | undefined {
  const filled = outputs(run).filter(([, text]) => /\d/.test(text));
  const [file, text = ''] = filled[0] ?? [];
  const value = filled.length === 1 && !file ? onlyNumber(text) : undefined;
  return value === undefined
    ? undefined
    : { value, digits: text.trim(), file, likely: true, repeats: 1 };
}

export function hasNumbers(run: Run): boolean {
  return outputs(run).some(([, text]) => text.match(NUMBER));
}

function* nearTheEnds(name: string, list: readonly Found[]): Generator<[string, Found]> {
  for (const [depth, found] of list.slice(-DEEPEST).reverse().entries())
    yield [`${name} -${depth}`, found];
  for (const [depth, found] of list.slice(0, DEEPEST).entries()) yield [`${name} +${depth}`, found];
}

/** The surest positions come first. */
function* positionsIn(file: string | undefined, text: string): Generator<[string, Found]> {
  const lines = text.split('\n').map((line) => ({
    shape: line.replace(NUMBER, '#').trim(),
    numbers: line.match(NUMBER) ?? [],
  }));
  const repeats = new Map<string, number>();
  for (const { shape } of lines) repeats.set(shape, (repeats.get(shape) ?? 0) + 1);
  const byShape = new Map<string, Found[]>();
  const all = lines.flatMap(({ shape, numbers }) =>
    numbers.map((digits, nth) => {
      const label = nth < MOST_ON_A_LINE ? (shape.split('#', nth + 1)[nth] ?? '') : '';
      const likely = shape === '#' || NAMES_AN_ANSWER.test(label);
      const found = {
        value: Number(digits),
        digits,
        file,
        likely,
        repeats: repeats.get(shape) ?? 1,
      };
      if (nth >= MOST_ON_A_LINE) return found;
      const name = `${file} ${shape} ${nth}`;
      byShape
        .set(name, byShape.get(name) ?? [])
        .get(name)
        ?.push(found);
      return found;
    }),
  );
  for (const [name, list] of byShape) yield* nearTheEnds(name, list);
  yield* nearTheEnds(`${file}`, all);
}

function numbersIn(run: Run): Map<string, Found> {
  return new Map(outputs(run).flatMap(([file, text]) => [...positionsIn(file, text)]));
}

/** Leaves out the numbers that do not have those digits. */
function cleaned(
  numbers: ReadonlyMap<string, Found>,
  stray: StrayDigits | undefined,
  size: number,
): ReadonlyMap<string, Found> {
  if (!stray) return numbers;
  return new Map(
    [...numbers].flatMap(([key, found]) => {
      const value = withoutStrayDigits(found.digits, stray, size);
      return value === undefined ? [] : [[key, { ...found, value, digits: `${value}`, stray }]];
    }),
  );
}

interface ReadSample extends Sample {
  readonly numbers: ReadonlyMap<string, Found>;
}

export function learnPositions(samples: readonly Sample[]): Positions {
  const runs = samples.map((sample) => ({ ...sample, numbers: numbersIn(sample.run) }));
  const [first] = runs;
  const printed = new Set([...(first?.numbers.values() ?? [])].map(({ digits }) => digits));
  const strays = first
    ? [...printed].flatMap((digits) => strayDigitsIn(digits, first.expected, first.size))
    : [];
  return [undefined, ...strays]
    .map((stray) => bestPositions(runs, stray))
    .reduce((best, other) => (!best.proven && other.right > best.right ? other : best));
}

function bestPositions(samples: readonly ReadSample[], stray: StrayDigits | undefined): Positions {
  const runs = samples.map((run) => ({ ...run, numbers: cleaned(run.numbers, stray, run.size) }));
  const keys = new Set(runs.flatMap(({ numbers }) => [...numbers.keys()]));
  const positions = [...keys].map((key) => {
    const always = (test: (found: Found, size: number) => boolean): boolean =>
      runs.every(({ numbers, size }) => {
        const found = numbers.get(key);
        return found && test(found, size);
      });
    const right = runs.filter(
      ({ numbers, expected }) => numbers.get(key)?.digits === `${expected}`,
    );
    // An answer is printed once, so lines like its own do not grow in number with the maze. If they
    // do, it must be the first or last of them, and be right on the mazes that have no win.
    const steady = always(({ repeats }) => repeats === runs[0]?.numbers.get(key)?.repeats);
    const atAnEnd =
      /[-+]0$/.test(key) && runs.every((run) => run.expected > 0 || right.includes(run));
    return {
      key,
      right: right.length,
      values: new Set(right.map(({ expected }) => expected)).size,
      likely:
        (steady || atAnEnd) &&
        always(({ likely }) => likely) &&
        !always(({ value }, size) => value === size),
    };
  });

  // Coordinates and counters are small numbers too, so a few hits prove nothing.
  const mostlyRight = positions.filter(
    ({ right, values }) => values > 1 && 2 * right > runs.length,
  );
  const proven = mostlyRight.filter(({ values }) => values > 2);
  const most = Math.max(...proven.map(({ right }) => right));
  const likely = positions.filter((position) => position.likely);
  const varying = likely.filter(({ values }) => values > 1);
  const [best = []] = [
    proven.filter(({ right }) => right === most),
    varying,
    likely,
    mostlyRight,
  ].filter((list) => list.length > 0);
  const right = Math.max(0, ...mostlyRight.map((position) => position.right));
  return { keys: best.map(({ key }) => key), stray, proven: proven.length > 0, right };
}

/** Returns undefined if we cannot tell which number is the answer. */
export function findAnswer(
  run: Run,
  { keys, stray, proven }: Positions,
  { expected, size }: Omit<Sample, 'run'>,
): Found | undefined {
  const numbers = cleaned(numbersIn(run), stray, size);
  const found = keys.flatMap((key) => numbers.get(key) ?? []);
  const right = found.find(({ value }) => value === expected);
  if (proven && right) return right;
  // What was left out of long output may have held the answer, or moved it.
  const cut = outputs(run).some(([, text]) => text.includes(GAP));
  if (cut && found.length < keys.length) return undefined;
  const agree = found.every(({ value }) => value === found[0]?.value);
  return agree ? found[0] : found.find(({ repeats }) => proven && repeats === 1);
}
