/**
 * Gives one run its verdict. A run that ended well and in time is judged by its answer alone, so
 * extra output is forgiven here, and habits.ts looks at that. Any other run is judged by how it
 * ended. A crash is called a lack of stack or memory only if the runner saw that, or if the type of
 * the error says so. An error in a thread leaves the exit code at 0, and the contest looks only at
 * the output. So that is a crash only if the answer is missing or wrong.
 */
import { type Maze, readMaze } from '../../model/maze.js';
import { solveMaze } from '../../model/solution.js';
import type { Fault, Source } from '../languages/language.js';
import { LANGUAGE_IDS, LANGUAGES } from '../languages/languages.js';
import type { Found } from './answer.js';
import type { Ending, Program, Run } from './run.js';
import type { StrayDigits } from './stray-digits.js';

export type Verdict = 'pass' | 'wrong-answer' | 'crash' | 'timeout' | 'bad-output' | 'not-checked';

export interface Trial {
  readonly text: string;
  readonly maze: Maze;
  readonly expected: number;
  readonly run: Run;
  /** The run's own ending, unless its error or its time shows that another is true. */
  readonly ending: Ending;
  /** Where and why it crashed, if that is known. */
  readonly fault: Fault | undefined;
  /** Its answer, if it ended well and we could tell which number that is. */
  readonly printed: number | undefined;
  /** The file that the number came from, if it did not come from standard output. */
  readonly answerFile: string | undefined;
  /** Digits that were joined to the answer, and are no part of `printed`. */
  readonly stray: StrayDigits | undefined;
  readonly verdict: Verdict;
}

const VERDICTS: Readonly<Record<Ending, Verdict>> = {
  finished: 'bad-output',
  crash: 'crash',
  stack: 'crash',
  memory: 'crash',
  timeout: 'timeout',
  stalled: 'timeout',
  flood: 'bad-output',
  'our-limit': 'not-checked',
};

/** Students search in a thread, to get a large stack. Java and Python both say this when it throws. */
const THREAD_DIED = /^(?! ).*Exception in thread /m;
/** How Node, Go, Rust and Ruby report a stack overflow. */
const OTHER_OVERFLOWS =
  /^(RangeError: Maximum call stack|fatal (runtime )?error: stack overflow)|\(SystemStackError\)$/m;

/** A command may be in any language, and we have none of its lines to show. */
function faultOfCommand(stderr: string): Fault | undefined {
  if (OTHER_OVERFLOWS.test(stderr)) return { message: 'stack overflow', kind: 'stack' };
  const unseen = (language: Source['language']): Source => ({ language, text: '', file: '\0' });
  return LANGUAGE_IDS.map((id) => LANGUAGES[id].runFault(stderr, unseen(id))).find(Boolean);
}

export function faultOf({ fault, stderr }: Run, { source }: Program): Fault | undefined {
  if (fault) return fault;
  return source ? LANGUAGES[source.language].runFault(stderr, source) : faultOfCommand(stderr);
}

export function crashed(trial: Trial, fault: Fault | undefined): Trial {
  const seen = VERDICTS[trial.ending] === 'crash' ? trial.ending : 'crash';
  const ending = fault?.kind === 'stack' || fault?.kind === 'memory' ? fault.kind : seen;
  return { ...trial, ending, fault, printed: undefined, verdict: 'crash' };
}

export function judge(
  text: string,
  run: Run,
  program: Program,
  answerFor: (expected: number, size: number) => Found | undefined,
): Trial {
  const maze = readMaze(text);
  const expected = solveMaze(maze).count;
  const ending =
    run.ending === 'finished' && run.seconds > program.seconds ? 'timeout' : run.ending;
  const answer = ending === 'finished' ? answerFor(expected, maze.size) : undefined;
  const answered = answer?.value === expected ? 'pass' : 'wrong-answer';
  const trial: Trial = {
    ...{ text, maze, expected, run, ending, fault: undefined },
    printed: answer?.value,
    answerFile: answer?.file,
    stray: answer?.stray,
    verdict: answer ? answered : VERDICTS[ending],
  };
  const lostThread =
    trial.verdict !== 'pass' && ending === 'finished' && THREAD_DIED.test(run.stderr);
  return lostThread || trial.verdict === 'crash' ? crashed(trial, faultOf(run, program)) : trial;
}

/** As the contest would: standard output must hold the answer, at most one newline, and nothing else. */
export function isAccepted({ ending, run, expected }: Trial): boolean {
  return ending === 'finished' && run.stdout.replace(/\r?\n$/, '') === String(expected);
}

export function ranOut({ ending }: Trial): boolean {
  return ['timeout', 'stalled', 'memory', 'flood'].includes(ending);
}
