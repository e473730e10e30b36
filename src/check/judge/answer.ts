/**
 * Finds the answer among everything else that a program prints. No one run can show which number it
 * is: the last may be a time, and the first a size. So each number is known by its places ("last
 * number", "first line like `ans #`"), and several mazes show which place follows the right answer.
 */
import { GAP } from '../languages/limits.js';
import type { Run } from './run.js';

/** How far from either end a place may be. */
const DEEPEST = 4;
/** Further along, a line is a list, and naming each number by the line's shape would take minutes. */
const MOST_ON_A_LINE = 16;
/** Not part of a fraction. A dash is a sign only after a space, as boards are drawn with dashes. */
const NUMBER = /(?:(?<=^|[\s:=])-)?(?<!\d|\d\.)\d+(?!\d|\.\d)/g;
const NAMES_AN_ANSWER = /\b(ans|res|total|count|win|boards|number|found|output)/i;
const ANSWER_FILE = /out|ans/i;

export const BOARD_LINE = /^[ \t]*(?:board|Board|BOARD)(?![a-zS])(.*(?:(?<=\])\r?\n \[.*)*)/gm;

export interface Found {
  readonly value: number;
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

export interface Places {
  readonly keys: readonly string[];
  /** They followed the right answer over several values. */
  readonly proven: boolean;
}

export function onlyNumber(output: string): number | undefined {
  return /^-?\d+$/.test(output.trim()) ? Number(output) : undefined;
}

/** Standard output, and the files that may hold the answer. A log is none, unless nothing else is there. */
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
  return value === undefined ? undefined : { value, file, likely: true, repeats: 1 };
}

export function hasNumbers(run: Run): boolean {
  return outputs(run).some(([, text]) => text.match(NUMBER));
}

function* nearTheEnds(name: string, list: readonly Found[]): Generator<[string, Found]> {
  for (const [depth, found] of list.slice(-DEEPEST).reverse().entries())
    yield [`${name} -${depth}`, found];
  for (const [depth, found] of list.slice(0, DEEPEST).entries()) yield [`${name} +${depth}`, found];
}

/** The surest places come first. */
function* placesIn(file: string | undefined, text: string): Generator<[string, Found]> {
  const lines = text.split('\n').map((line) => ({
    shape: line.replace(NUMBER, '#').trim(),
    values: (line.match(NUMBER) ?? []).map(Number),
  }));
  const repeats = new Map<string, number>();
  for (const { shape } of lines) repeats.set(shape, (repeats.get(shape) ?? 0) + 1);
  const byShape = new Map<string, Found[]>();
  const all = lines.flatMap(({ shape, values }) =>
    values.map((value, nth) => {
      const label = nth < MOST_ON_A_LINE ? (shape.split('#', nth + 1)[nth] ?? '') : '';
      const likely = shape === '#' || NAMES_AN_ANSWER.test(label);
      const found = { value, file, likely, repeats: repeats.get(shape) ?? 1 };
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
  return new Map(outputs(run).flatMap(([file, text]) => [...placesIn(file, text)]));
}

export function learnPlaces(samples: readonly Sample[]): Places {
  const runs = samples.map((sample) => ({ ...sample, numbers: numbersIn(sample.run) }));
  const keys = new Set(runs.flatMap(({ numbers }) => [...numbers.keys()]));
  const places = [...keys].map((key) => {
    const always = (test: (found: Found, size: number) => boolean): boolean =>
      runs.every(({ numbers, size }) => {
        const found = numbers.get(key);
        return found && test(found, size);
      });
    const right = runs.filter(({ numbers, expected }) => numbers.get(key)?.value === expected);
    // An answer is printed once: on a line like no other, or else first or last, and then we want some sign.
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
  const mostlyRight = places.filter(({ right, values }) => values > 1 && 2 * right > runs.length);
  const proven = mostlyRight.filter(({ values }) => values > 2);
  const most = Math.max(...proven.map(({ right }) => right));
  const likely = places.filter((place) => place.likely);
  const varying = likely.filter(({ values }) => values > 1);
  const [best = []] = [
    proven.filter(({ right }) => right === most),
    varying,
    likely,
    mostlyRight,
  ].filter((list) => list.length > 0);
  return { keys: best.map(({ key }) => key), proven: proven.length > 0 };
}

/** Undefined where we cannot tell. */
export function findAnswer(
  run: Run,
  { keys, proven }: Places,
  expected: number,
): Found | undefined {
  const numbers = numbersIn(run);
  const found = keys.flatMap((key) => numbers.get(key) ?? []);
  const right = found.find(({ value }) => value === expected);
  if (proven && right) return right;
  // What was left out of long output may have held the answer, or moved it.
  const cut = outputs(run).some(([, text]) => text.includes(GAP));
  if (cut && found.length < keys.length) return undefined;
  const agree = found.every(({ value }) => value === found[0]?.value);
  return agree ? found[0] : found.find(({ repeats }) => proven && repeats === 1);
}
