/** From one run to its answer and its verdict. It looks at the logic alone, so extra output is forgiven. */
import { type Maze, readMaze } from '../../model/maze.js';
import { solveMaze } from '../../model/solution.js';
import type { Fault } from '../languages/language.js';
import { LANGUAGES } from '../languages/languages.js';
import type { Found } from './answer.js';
import type { Ending, Program, Run } from './run.js';

export type Verdict = 'pass' | 'wrong-answer' | 'crash' | 'timeout' | 'bad-output' | 'not-checked';

export interface Trial {
  readonly text: string;
  readonly maze: Maze;
  readonly expected: number;
  readonly run: Run;
  /** The run's own, put right by what it said and how long it took. */
  readonly ending: Ending;
  /** Where it crashed. */
  readonly fault: Fault | undefined;
  /** Its answer, if it ended well and we could tell which number that is. */
  readonly printed: number | undefined;
  /** The file that the number came from, if it did not come from standard output. */
  readonly answerFile: string | undefined;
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

const STACK_OVERFLOW =
  /RecursionError|StackOverflowError|Maximum call stack|stack.overflow|stack level too deep/i;
const OUT_OF_MEMORY = /MemoryError|bad_alloc|heap out of memory/;
/** Students search in a thread, to get a large stack. When it throws, Java and Python still exit with 0. */
const THREAD_DIED = /Exception in thread /;

export function faultOf({ fault, stderr }: Run, { source }: Program): Fault | undefined {
  return fault ?? (source && LANGUAGES[source.language].runFault(stderr, source));
}

/** A runtime says in its own words when it is out of stack or memory. */
export function crashed(trial: Trial, fault: Fault | undefined): Trial {
  const words = `${trial.run.stderr}\n${fault?.message}`;
  const named = STACK_OVERFLOW.test(words) ? 'stack' : OUT_OF_MEMORY.test(words) && 'memory';
  const ending = named || (VERDICTS[trial.ending] === 'crash' ? trial.ending : 'crash');
  return { ...trial, ending, fault, printed: undefined, verdict: 'crash' };
}

export function judge(
  text: string,
  run: Run,
  program: Program,
  answerFor: (expected: number) => Found | undefined,
): Trial {
  const maze = readMaze(text);
  const expected = solveMaze(maze).count;
  const ending =
    run.ending === 'finished' && run.seconds > program.seconds ? 'timeout' : run.ending;
  const answer = ending === 'finished' ? answerFor(expected) : undefined;
  const answered = answer?.value === expected ? 'pass' : 'wrong-answer';
  const trial: Trial = {
    ...{ text, maze, expected, run, ending, fault: undefined },
    printed: answer?.value,
    answerFile: answer?.file,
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
