/** One run of a program on one maze, judged on its logic alone. */

import { type Maze, readMaze } from '../model/maze.js';
import { solveMaze } from '../model/solution.js';
import { threadDied } from './fault.js';
import type { Ending, Run } from './program.js';
import type { Verdict } from './report.js';

export interface Trial {
  readonly text: string;
  readonly maze: Maze;
  readonly expected: number;
  /** The number on its last line, if it ended well. */
  readonly printed: number | undefined;
  /** The file that the number came from, if it did not come from standard output. */
  readonly answerFile: string | undefined;
  readonly verdict: Exclude<Verdict, 'compile-error'>;
  readonly run: Run;
}

const VERDICTS: Readonly<Record<Exclude<Ending, 'finished'>, Trial['verdict']>> = {
  crash: 'crash',
  stack: 'crash',
  memory: 'crash',
  timeout: 'timeout',
  stalled: 'timeout',
  flood: 'bad-output',
};

const STACK_OVERFLOW =
  /RecursionError|StackOverflowError|Maximum call stack|stack.overflow|stack level too deep/i;
/** The one debugging line that tends to come after the answer. */
const TIMING_LINE = /\n.{0,80}(\d ?(ms|s|secs?|(milli)?seconds)\b|time|elapsed).{0,40}$/i;
const OUT_OF_MEMORY = /MemoryError|bad_alloc|heap out of memory/;

export function onlyNumber(output: string): number | undefined {
  return /^-?\d+$/.test(output.trim()) ? Number(output) : undefined;
}

function lastNumber(output: string): number | undefined {
  const text = output.trimEnd().replace(TIMING_LINE, '').trimEnd();
  return onlyNumber(text.slice(text.lastIndexOf('\n') + 1));
}

function readAnswer({ stdout, written }: Run): Pick<Trial, 'printed' | 'answerFile'> {
  const onScreen = lastNumber(stdout);
  // A file of one number is the answer. A longer one may be a log.
  const inFile = written && (onScreen === undefined ? lastNumber : onlyNumber)(written.text);
  return inFile === undefined
    ? { printed: onScreen, answerFile: undefined }
    : { printed: inFile, answerFile: written?.name };
}

/** A runtime says in its own words when it is out of stack or memory. */
function ending({ ending, stderr, fault }: Run): Ending {
  const words = `${stderr}\n${fault?.message}`;
  if (ending !== 'crash') return ending;
  if (STACK_OVERFLOW.test(words)) return 'stack';
  return OUT_OF_MEMORY.test(words) ? 'memory' : ending;
}

export function judge(text: string, reported: Run): Trial {
  const maze = readMaze(text, { strict: true });
  const run = { ...reported, ending: ending(reported) };
  const facts = { text, maze, expected: solveMaze(maze).count, run };
  if (run.ending !== 'finished')
    return { ...facts, printed: undefined, answerFile: undefined, verdict: VERDICTS[run.ending] };
  const answer = readAnswer(run);
  if (answer.printed !== facts.expected && threadDied(run))
    return judge(text, { ...run, ending: 'crash', status: 'an error in one of its threads' });
  if (answer.printed === undefined) return { ...facts, ...answer, verdict: 'bad-output' };
  return {
    ...facts,
    ...answer,
    verdict: answer.printed === facts.expected ? 'pass' : 'wrong-answer',
  };
}

/** As the judge would: only standard output counts, and it must hold nothing but the number. */
export function judgeStrictly(trial: Trial): Trial {
  if (trial.run.ending !== 'finished') return trial;
  const printed = onlyNumber(trial.run.stdout);
  const verdict = printed === trial.expected ? 'pass' : 'wrong-answer';
  return { ...trial, printed, verdict: printed === undefined ? 'bad-output' : verdict };
}

export function ranOut({ run }: Trial): boolean {
  return ['timeout', 'stalled', 'memory', 'flood'].includes(run.ending);
}
