/**
 * Explains why a check stopped. For a failed run, it finds the broken rule, chooses the simplest maze
 * that shows it, experiments on that maze, reads any board lines, and then chooses the questions.
 */
import { counted } from '../../messages/words.js';
import { readMaze } from '../../model/maze.js';
import { solveMaze } from '../../model/solution.js';
import { crashed, faultOf, ranOut, type Trial } from '../judge/judge.js';
import type { Program } from '../judge/run.js';
import type { Trials } from '../judge/trials.js';
import { AS_HEAVY_AS_THE_CONTEST } from '../ladder/large.js';
import type { RuleId } from '../ladder/rules.js';
import { TINY_SIZE } from '../ladder/shapes.js';
import { LANGUAGES } from '../languages/languages.js';
import { blame } from './blame.js';
import { printsBoardLines } from './board-lines.js';
import type { Stop } from './climb.js';
import { describeEffect, experimentOn } from './experiments.js';
import { describeFailure, type Heading, headingOf, inOneLine, UNEXPLAINED } from './failure.js';
import { hintsFor, speedHints } from './hints.js';
import { lessonFor, speedLesson } from './lesson.js';
import type { Step } from './plan.js';
import type { Failure, Report, Speed, Trace } from './report.js';
import { isHardByHand, shrink } from './shrink.js';
import { hasFewStates, measureSlowness, statesIn } from './speed.js';
import { traceOf } from './trace.js';

export interface Explanation extends Omit<Report, 'held' | 'warnings' | 'speed' | 'heaviest'> {
  readonly speed?: Speed;
}

interface Context {
  readonly trials: Trials;
  announce(activity: string): void;
  readonly lastSeconds: number | undefined;
}

/**
 * Runs a C or C++ program again with memory checks, where a bad index is a likely cause: after a
 * crash, when only a large maze fails, and when its first win goes wrong. That costs a second
 * compile, so other wrong answers go without.
 */
async function inspected(trial: Trial, rule: RuleId | null, context: Context): Promise<Trial> {
  const { program, files } = context.trials;
  const wrong = trial.verdict === 'wrong-answer';
  if (wrong && trial.run.fault) return { ...trial, fault: trial.run.fault };
  const large = trial.maze.size > TINY_SIZE && (wrong || hasFewStates(trial));
  const suspect = large || (wrong && (rule === null || rule === 'one-win'));
  const mayLackReturn = program.warnings?.some(({ code }) => code === 'missing-return');
  const crash = trial.ending === 'crash' || trial.ending === 'stack';
  if (trial.fault?.line || !(crash || suspect || mayLackReturn)) return trial;
  if (program.inspect) context.announce('Running it again with memory checks');
  const run = (await program.inspect?.({ maze: trial.text, files })) ?? trial.run;
  const fault = run.fault ?? (run === trial.run ? undefined : faultOf(run, program)) ?? trial.fault;
  // Past the end of such a function, a program may also hang or print nonsense.
  if (crash || fault?.kind === 'missing-return') return crashed(trial, fault);
  return suspect ? { ...trial, fault } : trial;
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

function headed(heading: Heading, failure: Failure): Omit<Explanation, 'verdict' | 'rule'> {
  return {
    title: heading.title,
    headline: heading.detail,
    failure: { ...failure, headline: inOneLine(heading) },
    mistake: null,
    compileError: null,
  };
}

function explainPrinting(trial: Trial, { trials }: Context): Explanation {
  const lines = printsBoardLines(trials) ? 'board lines' : 'debugging lines';
  const heading = {
    label: 'Too much output',
    title: 'Your program prints too much for us to time it',
    detail: `It printed over half a megabyte on a maze with ${counted(statesIn(trial.text), 'state')}, so its speed was not judged. Every answer that it gave was right. Take the ${lines} out, and check again.`,
  };
  const failure = { ...describeFailure(trial, trials.program), walk: [], fault: null };
  return { ...headed(heading, failure), verdict: 'bad-output', rule: null };
}

/** Without `timedOut`, the program was so slow on smaller mazes that the heavy one was not run. */
async function explainSlowness(
  timedOut: Trial | undefined,
  context: Context,
): Promise<Explanation> {
  const { trials, announce, lastSeconds } = context;
  announce('Estimating how long it needs');
  const { speed, growth, farOver, finding } = await measureSlowness(timedOut, trials, lastSeconds);
  // The estimate may have needed one more maze.
  const everWrong = [...trials.seen.values()].some(({ verdict }) => verdict === 'wrong-answer');
  const { maze } = AS_HEAVY_AS_THE_CONTEST;
  const heading = {
    label: 'Time-out',
    title: farOver ? 'Your program is far too slow' : 'Your program ran out of time',
    detail: everWrong ? '' : 'Every answer that it gave was right.',
  };
  const run = timedOut
    ? describeFailure(timedOut, trials.program)
    : {
        ...UNEXPLAINED,
        ...{ maze, headline: '', expected: solveMaze(readMaze(maze)).count, got: null },
        ...{ stdout: '', stderr: '', fault: null, trace: null },
        says: 'We did not wait for it to finish this maze.',
      };
  const language = trials.program.source?.language;
  const hints = speedHints(growth, language);
  return {
    ...headed(heading, { ...run, findings: [finding], hints }),
    verdict: 'timeout',
    rule: 'speed',
    speed,
    lesson: speedLesson(growth, language),
  };
}

async function explainFailure(first: Trial, step: Step, context: Context): Promise<Explanation> {
  const { trials, announce } = context;
  const { program } = trials;
  let trial = await inspected(first, step.rule, context);
  announce('Looking for the cause');
  const conclusion = await blame(trial, step, trials);
  const { rule = step.rule, shownOn, mistake = null, finding } = conclusion;
  if (rule === 'speed' && trial.ending === 'timeout') return explainSlowness(trial, context);

  // After a bad index, another maze might not show that index.
  const keepsMaze = trial.verdict === 'wrong-answer' && trial.fault;
  if (shownOn && shownOn.maze !== first.text && !keepsMaze) trial = await trials.of(shownOn.maze);
  const unexplained = !rule && (trial.verdict === 'wrong-answer' || !step.rule) && !ranOut(trial);
  if (unexplained || isHardByHand(trial)) {
    announce('Shrinking the failing maze');
    const smallest = await shrink(await trials.of(trial.text), trials);
    if (smallest.text !== trial.text) trial = await inspected(smallest, rule, context);
  }
  announce('Trying changes to the failing maze');
  const effects = await experimentOn(trial, trials);
  const trace = await traceOf(trial, trials);

  const { verdict } = trial;
  const point = rule && [shownOn, step].find((one) => one?.maze === trial.text);
  const onItsMaze = trial.text === (shownOn ?? step).maze;
  const clues = { ...conclusion, rule, trial, effects, trace, language: program.source?.language };
  const failure: Failure = {
    ...describeFailure(trial, program),
    says: point?.says ?? '',
    findings: finding && onItsMaze ? [finding] : [],
    experiments: effects.map(describeEffect),
    hints: hintsFor(clues),
    trace,
    boardLine:
      verdict === 'wrong-answer' && !trace?.boards.length ? boardLineFor(program, trace) : null,
  };
  const lesson = lessonFor(clues);
  const explanation = {
    ...headed(headingOf(trial, program), failure),
    verdict,
    rule,
    mistake,
    lesson,
  };
  if (rule !== 'speed') return explanation;
  // It ran out of memory, and may be too slow as well.
  const { speed } = await measureSlowness(undefined, trials, context.lastSeconds);
  return speed.seconds > program.seconds ? { ...explanation, speed } : explanation;
}

export async function explainStop(stop: Stop, context: Context): Promise<Explanation> {
  switch (stop.kind) {
    case 'failed':
      return explainFailure(stop.trial, stop.step, context);
    case 'far-too-slow':
      return explainSlowness(undefined, context);
    case 'prints-too-much':
      return explainPrinting(stop.trial, context);
  }
}
