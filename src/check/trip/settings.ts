/** The words, limits and mazes that all recorders share, and filling them in. */
import type { Ending } from '../judge/run.js';
import type { LanguageId } from '../languages/language.js';
import { LANGUAGES } from '../languages/languages.js';
import { FLOOD_BYTES, JUDGE_MEGABYTES } from '../languages/limits.js';
import { tableOf } from './mazes.js';
import { LAST_WORDS, OPENING, ticketOf } from './record.js';

/** The C recorder counts on this order. */
const ENDINGS: Readonly<Record<Exclude<Ending, 'unrecorded'>, string>> = {
  finished: 'ran to its end.',
  crash: 'ended with ',
  stack: 'ran out of stack.',
  memory: `needed more than ${JUDGE_MEGABYTES} MB of memory.`,
  timeout: 'was still running when its time was up.',
  stalled: 'was waiting, not computing, and was stopped.',
  flood: `wrote over ${FLOOD_BYTES >> 20} MB, and was stopped.`,
};

const WORDS = {
  opening: `\n${OPENING}\n`,
  facts: '\n%s\n\n%s\nRight answer: %s\nYour program %s%s\n',
  allSeen: '\nIt went through every maze, and the right answer was in what it printed each time.\n',
  closing: `\nFor the verdict and hints, copy ALL of this output ${LAST_WORDS}\n`,
  refused: 'The mazes cannot be run in this IDE, so try another. The cause: ',
};

/**
 * Online IDEs stop a run after 5 s, too soon to wait out the judge's limit. So a tiny maze gets this
 * long, and three times the slowest run on a tiny maze so far.
 */
const PATIENCE = { firstMs: 2500, tinyMs: 1500, hurriedMs: 300 };

/** A program that computes nothing for this long is waiting for something that will not come. */
const STALL_MS = 3000;

/** The bytes kept at each end of an output: for the judge, for the student, and of a run that looked right. */
const KEPT = { whole: 16_000, shown: 2500, brief: 150 };

/** Past this size, follow-ups too are kept only in brief. */
const RECORD_BYTES = 16_000;

interface Journey {
  readonly language: LanguageId;
  /** The files that the program may read its maze from. */
  readonly inputs: readonly string[];
  readonly maze: string | undefined;
}

function literals(values: readonly (string | number)[]): string {
  return values.map((value) => JSON.stringify(String(value))).join(', ');
}

export function withSettings(code: string, { language, inputs, maze }: Journey): string {
  const settings: Record<string, string | number | string[]> = {
    ...{ ...WORDS, ...PATIENCE, ...KEPT },
    ticket: ticketOf(language, inputs),
    endings: Object.entries(ENDINGS).flat(),
    // C has no empty arrays.
    inputs: [...inputs, ''],
    limitMs: 1000 * LANGUAGES[language].seconds,
    stallMs: STALL_MS,
    megabytes: JUDGE_MEGABYTES,
    floodBytes: FLOOD_BYTES,
    recordBytes: RECORD_BYTES,
  };
  const table = tableOf(inputs.length > 0, maze).map((row) => `\n    ${literals(row)}`);
  return code.replace(/"\{\{(\w+)\}\}"/g, (_, name: string) =>
    name === 'mazes' ? table.join() : literals([settings[name] ?? []].flat()),
  );
}
