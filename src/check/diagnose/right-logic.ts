/** No rule is broken, but the contest may still refuse the program. */

import { onlyNumber } from '../judge/answer.js';
import type { Habit } from '../judge/habits.js';
import type { Trials } from '../judge/trials.js';
import type { CompileError, Warning } from '../languages/language.js';
import { LANGUAGES } from '../languages/languages.js';
import type { Explanation } from './explanation.js';
import { describeFailure } from './failure.js';

const BLAMELESS = { rule: null, mistake: null, failure: null, lesson: null, compileError: null };

const FILES = 'It uses files, and the judge does not';
const REFUSALS: Partial<Record<Warning['code'], [title: string, headline: string]>> = {
  'reads-file': [
    FILES,
    'Files: the program must read standard input, and print to standard output.',
  ],
  'writes-file': [FILES, 'Files: the program must print its answer to standard output.'],
  'debug-output': [
    'It prints more than its answer',
    'Extra output: the program must print one whole number and nothing else.',
  ],
  whitespace: [
    'It prints a stray space or line',
    'Extra output: nothing may follow the answer but one newline.',
  ],
};

export function refusedByCompiler(compileError: CompileError): Explanation {
  const { line, message } = compileError.fault ?? {};
  const first = message ? `${line ? ` on line ${line}` : ''}: ${message}` : '.';
  return {
    ...BLAMELESS,
    verdict: 'compile-error',
    title: 'It does not compile',
    headline: `Compile error${first}`,
    compileError,
  };
}

export function explainRightLogic(habits: readonly Habit[], trials: Trials): Explanation {
  const { compileError, source } = trials.program;
  if (compileError) return refusedByCompiler(compileError);
  const right = [...trials.seen.values()].filter(({ verdict }) => verdict === 'pass').length;
  const { refused, warning } = habits.find((habit) => habit.refused) ?? {};
  const [title, problem] = (warning && REFUSALS[warning.code]) ?? [];
  if (!refused || !title) {
    const advice = source && LANGUAGES[source.language].beforeSubmitting?.(source.text);
    const headline = `Passed: the right answer on ${right} mazes. ${advice ?? ''}`.trim();
    return { ...BLAMELESS, verdict: 'pass', title: 'Moo! Your program passes', headline };
  }
  const headline = `${problem} Apart from that, we found the right answer on all ${right} mazes.`;
  const got = onlyNumber(refused.run.stdout) === undefined ? null : (refused.printed ?? null);
  // Whatever a missing file made it do is no fault of its own.
  const failure = { ...describeFailure(refused, trials.program), headline, got, fault: null };
  return { ...BLAMELESS, verdict: 'bad-output', title, headline, failure };
}
