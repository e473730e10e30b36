/** Looks into the run at which the check stopped, and gives the verdict. */
import { crashed, faultOf, ranOut, type Trial } from '../judge/judge.js';
import type { Program } from '../judge/run.js';
import type { Trials } from '../judge/trials.js';
import { RULES } from '../ladder/rules.js';
import { TINY_SIZE } from '../ladder/shapes.js';
import { isMissingReturn } from '../languages/cpp/sanitizers.js';
import { LANGUAGES } from '../languages/languages.js';
import { blame, hasFewStates } from './blame.js';
import { describeFailure, titleOf } from './failure.js';
import { hintsFor } from './hints.js';
import { lessonFor } from './lesson.js';
import type { Step } from './plan.js';
import type { Failure, Report, Trace } from './report.js';
import { shrink } from './shrink.js';
import { traceOf } from './trace.js';
import { hazardsOf } from './warnings.js';
import { whatMatters } from './what-matters.js';

export interface Stop {
  readonly trial: Trial;
  readonly step: Step;
}

export type Explanation = Omit<Report, 'held' | 'warnings' | 'speed' | 'heaviest'>;

type Announce = (activity: string) => void;

/** A crash, or a failure that only a large maze shows, may well come from a bad index. */
async function inspected(
  trial: Trial,
  { program, files }: Trials,
  announce: Announce,
): Promise<Trial> {
  const large =
    trial.maze.size > TINY_SIZE && (trial.verdict === 'wrong-answer' || hasFewStates(trial));
  const mayLackReturn = hazardsOf(program).some(({ warning }) => warning === 'missing-return');
  const crash = trial.ending === 'crash' || trial.ending === 'stack';
  if (trial.fault?.line || !(crash || large || mayLackReturn)) return trial;
  if (program.inspect) announce('Running it again with memory checks');
  const run = (await program.inspect?.({ maze: trial.text, files })) ?? trial.run;
  const fault = run.fault ?? (run === trial.run ? undefined : faultOf(run, program)) ?? trial.fault;
  // Past the end of such a function, a program may also hang or print nonsense.
  if (crash || isMissingReturn(fault)) return crashed(trial, fault);
  return large ? { ...trial, fault } : trial;
}

function boardLineFor({ source }: Program, trace: Trace | null): Failure['boardLine'] {
  const { boardLine: code, gridAdvice, lettersLine } = LANGUAGES[source?.language ?? 'cpp'];
  if (trace)
    return {
      code: lettersLine,
      advice:
        'Use this in place of your board line. It is for a base-3 number with 1 for M, 2 for O, and the top left as its lowest digit. If your board is an array, print M, O or a dot for each of its squares instead.',
    };
  const where =
    'Put it in your search, just after Bessie has stepped onto a cell and written its letter, and before you look for MOO. Use your own name for the board.';
  return { code, advice: `${where} ${gridAdvice}` };
}

export async function explainFailure(
  { trial: first, step }: Stop,
  trials: Trials,
  announce: Announce,
): Promise<Explanation> {
  const { program } = trials;
  let trial = await inspected(first, trials, announce);
  announce('Looking for the cause');
  const conclusion = await blame(trial, step, trials);
  const { rule = step.rule, shownOn, mistake = null, finding, hint } = conclusion;
  const findings = finding ? [finding] : [];

  const unexplained =
    !rule && !conclusion.fault && (trial.verdict === 'wrong-answer' ? !trial.fault : !step.rule);
  if (shownOn && shownOn.maze !== first.text) trial = await trials.of(shownOn.maze);
  else if (unexplained && !ranOut(first)) {
    announce('Shrinking the failing maze');
    const smallest = await shrink(first, (maze) => trials.of(maze));
    if (smallest !== first) trial = await inspected(smallest, trials, announce);
    findings.push(...(await whatMatters(smallest, trials)));
  }
  if (conclusion.fault) trial = { ...trial, fault: conclusion.fault };
  // Whether time or our limit on output ran out first depends only on the computer.
  if (conclusion.chatty)
    trial = { ...trial, ending: 'flood', verdict: 'bad-output', fault: undefined };

  const { verdict } = trial;
  const trace = conclusion.chatty ? null : await traceOf(trial, trials);
  const failure: Failure = {
    ...describeFailure(trial, program),
    ...(conclusion.chatty && { headline: conclusion.chatty }),
    says: (rule && [shownOn, step].find((point) => point?.maze === trial.text)?.says) ?? '',
    findings,
    hints: conclusion.chatty
      ? []
      : hintsFor(
          trial,
          {
            rule,
            hint,
            settled: conclusion.settled ?? (!!finding && !!hint && rule === step.rule),
          },
          trace,
        ),
    trace,
    boardLine:
      verdict === 'wrong-answer' && !trace?.boards.length ? boardLineFor(program, trace) : null,
  };
  const aboutRule = rule && verdict !== 'crash' && verdict !== 'bad-output';
  return {
    verdict,
    title: aboutRule
      ? `A right program ${RULES[rule].title.replace(/^./, (letter) => letter.toLowerCase())}`
      : titleOf(trial),
    headline: failure.headline,
    rule,
    mistake,
    failure: verdict === 'not-checked' ? null : failure,
    lesson: lessonFor(verdict, rule),
    compileError: null,
  };
}
