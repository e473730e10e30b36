/**
 * The verdict for a program that broke no rule. It still fails if the contest would refuse it as it
 * stands, because it does not compile there, uses files or prints more than its answer. Otherwise it
 * passes, unless a limit of ours kept some mazes from being run.
 */
import { counted } from '../../messages/words.js';
import { onlyNumber } from '../judge/answer.js';
import type { Habit } from '../judge/habits.js';
import type { Trial } from '../judge/judge.js';
import type { Trials } from '../judge/trials.js';
import type { CompileError, Warning } from '../languages/language.js';
import { LANGUAGES } from '../languages/languages.js';
import type { Explanation } from './explanation.js';
import { describeFailure, inOneLine } from './failure.js';

const BLAMELESS = { rule: null, mistake: null, failure: null, lesson: null, compileError: null };

/** The habit's own warning says what to do about it. */
const REFUSALS: Partial<Record<Warning['code'], [label: string, title: string]>> = {
  'reads-file': ['Files', 'Your program uses files, and the judge does not'],
  'writes-file': ['Files', 'Your program uses files, and the judge does not'],
  'debug-output': ['Extra output', 'Your program prints more than its answer'],
  whitespace: ['Extra output', 'Your program prints a stray space or line'],
};

export function refusedByCompiler(compileError: CompileError): Explanation {
  const { line, message } = compileError.fault ?? {};
  const first = message ? `${line ? ` on line ${line}` : ''}: ${message}` : '.';
  return {
    ...BLAMELESS,
    verdict: 'compile-error',
    title: 'Your program does not compile',
    headline: `Compile error${first}`,
    compileError,
  };
}

function notChecked(right: number, skipped: readonly Trial[]): Explanation {
  const limits = new Set(skipped.map(({ run }) => run.limit));
  const count =
    right > 0
      ? `It was right on ${counted(right, 'maze')}, and we had to skip ${skipped.length}.`
      : 'We could not run it on any maze.';
  const elsewhere =
    'This is a limit of ours, not a bug that we found. To check the rest, use the command "maze-tac-toe check", or submit it to the USACO judge.';
  return {
    ...BLAMELESS,
    verdict: 'not-checked',
    title: 'We could not finish checking your program',
    headline: [count, ...limits, elsewhere].filter(Boolean).join(' '),
  };
}

export function explainRightLogic(
  habits: readonly Habit[],
  skipped: readonly Trial[],
  trials: Trials,
): Explanation {
  const { compileError, source } = trials.program;
  if (compileError) return refusedByCompiler(compileError);
  const right = [...trials.seen.values()].filter(({ verdict }) => verdict === 'pass').length;
  const { refused, warning } = habits.find((habit) => habit.refused) ?? {};
  const [label, title] = (warning && REFUSALS[warning.code]) ?? [];
  if (refused && label && title) {
    const detail = `Apart from that, it gave the right answer on ${counted(right, 'maze')}.`;
    const failure = {
      ...describeFailure(refused, trials.program),
      headline: inOneLine({ label, title, detail }),
      got: onlyNumber(refused.run.stdout) === undefined ? null : (refused.printed ?? null),
      // A crash that comes only from the missing file would distract from the real trouble.
      fault: null,
    };
    return { ...BLAMELESS, verdict: 'bad-output', title, headline: detail, failure };
  }
  if (skipped.length > 0) return notChecked(right, skipped);
  const advice = source && LANGUAGES[source.language].beforeSubmitting?.(source.text);
  const headline = `It gave the right answer on all ${right} mazes. ${advice ?? ''}`.trim();
  return { ...BLAMELESS, verdict: 'pass', title: 'Moo! Your program passes', headline };
}
