/**
 * Measures a program's speed. A state is one cell with one board, and a good search does about the
 * same work for each. So the program is timed on one maze with more and more states, and the line
 * through the last two times is carried on to the contest's largest test. If its time for each state
 * rises along the way, it probably repeats work; if not, each state simply costs too much.
 */
import { formatNumber } from '../../messages/words.js';
import { readMaze } from '../../model/maze.js';
import { censusOf } from '../../model/study.js';
import type { Trial } from '../judge/judge.js';
import type { Program } from '../judge/run.js';
import type { Trials } from '../judge/trials.js';
import { AS_HEAVY_AS_THE_CONTEST, GROWING, HEAVIEST, THIRD_AS_HEAVY } from '../ladder/large.js';
import type { Warning } from '../languages/language.js';
import type { Report, Speed } from './report.js';

/** Any search that visits each state once gets through this many at once, however clumsily. */
const FEW_STATES = 1000;
/** Computers differ by about this much, so a program above it may fail on the judge's. */
const CLOSE_SHARE = 0.5;
/** A program fails without the full run only if it would need this many times the limit. */
const FAR_OVER = 2.5;
/** The estimate before that one rests on shorter runs, and need only be this many times the limit. */
const CLEARLY_OVER = 1.5;
/** A run that takes less of the limit than this is too short to fail a program by. */
const TELLING_SHARE = 0.2;
/** Java starts slowly and then speeds up, as a command may, so those need a longer run. */
const TELLING_SHARE_AFTER_WARM_UP = 0.5;
/** A time that grows by less than this share of the states' growth is mostly warming up. */
const STEADY_GROWTH = 0.7;
/** A state may become this many times dearer, as tables outgrow the processor's caches. */
const USUAL_RISE = 3;
/** Shorter times than this are mostly noise. */
const NOISE_SECONDS = 0.05;

const CONTEST_MAZE = "a maze as hard as the contest's largest test";
const MAY_YET_PASS = 'A program this close to the limit can fail here and pass on the judge.';

const CLOSE: Warning = {
  code: 'close-to-limit',
  message:
    "Your program is close to the time limit. The judge's computer may be slower, so it could go either way.",
};
const SLOW_BEYOND_THE_CONTEST: Warning = {
  code: 'slow-beyond-contest',
  message:
    "It ran out of time or memory on our hardest maze. That one is harder than the contest's largest test, so this is not a failure.",
};

interface Timing {
  readonly states: number;
  /** Without the time that the program takes on any maze, just to start. */
  readonly seconds: number;
}

/** How a program's time grows, beside the number of states. `slower` is much work that no state needs. */
export type Growth = 'faster' | 'steady' | 'slower';

export interface Slowness {
  readonly speed: Speed;
  readonly growth: Growth;
  readonly farOver: boolean;
  /** The times that this rests on, in words. */
  readonly finding: string;
}

const stateCounts = new Map<string, number>();

/** For the plan's own mazes, whose counts are remembered. */
export function statesIn(maze: string): number {
  const states = stateCounts.get(maze) ?? censusOf(readMaze(maze)).cellStates;
  stateCounts.set(maze, states);
  return states;
}

export function hasFewStates({ maze }: Trial): boolean {
  return censusOf(maze).cellStates <= FEW_STATES;
}

function passes({ seen }: Trials): Trial[] {
  return [...seen.values()].filter(({ verdict }) => verdict === 'pass');
}

function startUpSeconds(trials: Trials): number {
  return Math.min(...[...trials.seen.values()].map(({ run }) => run.seconds));
}

function timingOf({ text, run }: Trial, trials: Trials): Timing {
  return { states: statesIn(text), seconds: run.seconds - startUpSeconds(trials) };
}

function growingTimings(trials: Trials): Timing[] {
  return passes(trials)
    .filter(({ text }) => GROWING.includes(text) || text === THIRD_AS_HEAVY)
    .map((trial) => timingOf(trial, trials));
}

/** The time on the contest's largest test, by the line through the last two timings. */
function projected(timings: readonly Timing[]): number {
  const [last, before = { states: 0, seconds: 0 }] = timings.slice(-2).reverse();
  if (!last) return 0;
  const perState = Math.max(0, last.seconds - before.seconds) / (last.states - before.states);
  return last.seconds + perState * (statesIn(AS_HEAVY_AS_THE_CONTEST.maze) - last.states);
}

function growsSteadily(before: Timing, after: Timing): boolean {
  return after.seconds / before.seconds >= (STEADY_GROWTH * after.states) / before.states;
}

/** One slow run may be a hiccup or a warm-up, so the run before it must say the same. */
export function isFarTooSlow(trials: Trials): boolean {
  const { seconds: limit, source } = trials.program;
  const warmsUp = !source || source.language === 'java';
  const telling = warmsUp ? TELLING_SHARE_AFTER_WARM_UP : TELLING_SHARE;
  const timings = growingTimings(trials);
  const [last, before] = timings.slice(-2).reverse();
  if (!last || !before || last.seconds < telling * limit) return false;
  const confirmed = projected(timings.slice(0, -1)) > CLEARLY_OVER * limit;
  return growsSteadily(before, last) && confirmed && projected(timings) > FAR_OVER * limit;
}

/** An estimate deserves two figures at most. */
function roughly(seconds: number): string {
  const rounded = (value: number): string => formatNumber(Number(value.toPrecision(2)));
  return seconds < 120 ? `${rounded(seconds)} s` : `${rounded(seconds / 60)} minutes`;
}

function besideTheLimit({ seconds }: Program, lastSeconds: number | undefined): string {
  const last = lastSeconds ? ` Your last check came to about ${roughly(lastSeconds)}.` : '';
  return `The time limit is ${seconds} s.${last}`;
}

/** Makes one more run, where the runs so far would give a poor estimate and that one should be quick. */
async function fillInTimings({ text }: Trial, trials: Trials): Promise<void> {
  const [smallest = ''] = GROWING;
  const isNear = projected(growingTimings(trials)) < 2 * trials.program.seconds;
  if (text === AS_HEAVY_AS_THE_CONTEST.maze && isNear) await trials.of(THIRD_AS_HEAVY);
  else if (statesIn(text) > 4 * statesIn(smallest)) await trials.of(smallest);
}

/** Some run paid far more for each state than an earlier one did. */
function costRises(timings: readonly Timing[]): boolean {
  let cheapest = Number.POSITIVE_INFINITY;
  return timings.some(({ states, seconds }) => {
    cheapest = Math.min(cheapest, Math.max(seconds, NOISE_SECONDS) / states);
    return seconds > 4 * NOISE_SECONDS && seconds / states > USUAL_RISE * cheapest;
  });
}

/** The smallest growing maze takes much of the limit, and three times the states take far less than thrice that. */
function hasLargeFixedCost([first, second]: readonly Timing[], limit: number): boolean {
  return (
    !!first && !!second && first.seconds > TELLING_SHARE * limit && !growsSteadily(first, second)
  );
}

/** For a program that is too slow. `timedOut` is the run that was stopped at the limit, if one was. */
export async function measureSlowness(
  timedOut: Trial | undefined,
  trials: Trials,
  lastSeconds: number | undefined,
): Promise<Slowness> {
  const { program } = trials;
  if (timedOut) await fillInTimings(timedOut, trials);
  const growing = growingTimings(trials);
  // A program that is stopped early has only the ladder's mazes to be compared with.
  const others = (growing.length < 2 ? passes(trials) : [])
    .map((trial) => timingOf(trial, trials))
    .sort((a, b) => a.states - b.states);
  const finished = growing.length > 0 ? growing : others.slice(-1);
  const stopped = timedOut && timingOf(timedOut, trials);
  const repeatsWork = costRises([...others, ...growing, ...(stopped ? [stopped] : [])]);

  const startUp = startUpSeconds(trials);
  const estimate = startUp + projected(finished);
  const least = stopped ? Math.max(program.seconds, startUp + projected([stopped])) : 0;
  const seconds = Math.max(estimate, least);
  const amount = `${repeatsWork || estimate < least ? 'at least' : 'about'} ${roughly(seconds)}`;
  const where = program.estimated ? ' outside a browser' : '';
  const doubt =
    program.estimated && seconds < program.seconds / CLOSE_SHARE ? ` ${MAY_YET_PASS}` : '';
  const says = `We estimate that it needs ${amount}${where} for ${CONTEST_MAZE}. ${besideTheLimit(program, lastSeconds)}${doubt}`;

  const times = finished
    .slice(-2)
    .map((run) => `${(run.seconds + startUp).toFixed(2)} s for ${formatNumber(run.states)} states`);
  // A run can come to its end, and print its answer, just after the limit.
  const howLate =
    timedOut?.run.ending === 'finished'
      ? `it took ${timedOut.run.seconds.toFixed(2)} s, which is over the limit`
      : 'we stopped it at the time limit';
  const finding = [
    times.length > 0 && `On other mazes it took ${times.join(', and ')}.`,
    stopped
      ? `This maze has ${formatNumber(stopped.states)} states, and ${howLate}.`
      : `This one has ${formatNumber(statesIn(AS_HEAVY_AS_THE_CONTEST.maze))}.`,
    '(A state is one cell with one board.)',
    repeatsWork && 'Its time grows much faster than the number of states.',
  ];
  return {
    speed: { seconds, finished: false, says },
    growth: repeatsWork
      ? 'faster'
      : hasLargeFixedCost(growing, program.seconds)
        ? 'slower'
        : 'steady',
    farOver: seconds > FAR_OVER * program.seconds,
    finding: finding.filter(Boolean).join(' '),
  };
}

/** What the two heavy mazes showed, if the program got the first of them right. */
export function heavyTimes(
  { seen, program }: Trials,
  lastSeconds: number | undefined,
): Pick<Report, 'speed' | 'heaviest' | 'warnings'> {
  const [heavy, heaviest] = [seen.get(AS_HEAVY_AS_THE_CONTEST.maze), seen.get(HEAVIEST)];
  if (heavy?.verdict !== 'pass') return { speed: null, heaviest: null, warnings: [] };
  const { seconds } = heavy.run;
  const took = program.estimated ? 'We estimate that outside a browser it takes' : 'It took';
  const says = `${took} ${seconds.toFixed(2)} s on ${CONTEST_MAZE}. ${besideTheLimit(program, lastSeconds)}`;
  const tried = heaviest?.ending === 'our-limit' ? undefined : heaviest;
  return {
    speed: { seconds, finished: true, says },
    heaviest: tried ? { seconds: tried.run.seconds, finished: tried.verdict === 'pass' } : null,
    warnings: [
      ...(seconds > CLOSE_SHARE * program.seconds ? [CLOSE] : []),
      ...(tried && ['timeout', 'memory'].includes(tried.ending) ? [SLOW_BEYOND_THE_CONTEST] : []),
    ],
  };
}
