/** Which rule a failed run breaks. A wrong answer is inquired into; any other failure goes by its symptom. */
import { counted } from '../../messages/words.js';
import { censusOf } from '../../model/study.js';
import { hasNumbers } from '../judge/answer.js';
import { ranOut, type Trial } from '../judge/judge.js';
import type { Program } from '../judge/run.js';
import type { Trials } from '../judge/trials.js';
import type { Conclusion, Evidence } from '../ladder/rung.js';
import { isMissingReturn } from '../languages/cpp/sanitizers.js';
import type { Fault } from '../languages/language.js';
import { printsBoardLines } from './board-lines.js';
import type { Step } from './plan.js';
import { hazardsOf } from './warnings.js';

export interface Blame extends Conclusion {
  /** A slip in the source that explains the failure better than any rule. */
  readonly fault?: Fault;
  /** Its own printing kept us from judging it. This is the headline. */
  readonly chatty?: string;
}

/** Any search that visits each state once gets through this many at once, however clumsily. */
const FEW_STATES = 1000;
/** No right search of a smaller maze goes as deep as Python's limit, the lowest there is. */
const DEEP_CELLS = 90;
/** More than any summary: it prints as it searches. */
const MANY_LINES = 200;

const NO_RULE: Blame = { rule: null };

export function hasFewStates({ maze }: Trial): boolean {
  return censusOf(maze).cellStates <= FEW_STATES;
}

async function inquire({ inquiries }: Step, failure: Trial, trials: Trials): Promise<Conclusion> {
  for (const { mazes, conclude } of inquiries) {
    const answers = new Map<string, Trial>();
    for await (const trial of trials.each(mazes)) {
      // A run that was cut off is no evidence, and later inquiries count on the earlier ones.
      if (ranOut(trial) || trial.ending === 'our-limit') return {};
      answers.set(trial.text, trial);
    }
    const evidence: Evidence = {
      expected: failure.expected,
      got: failure.printed ?? 0,
      printed: (maze) => answers.get(maze)?.printed,
      passes: (maze) => answers.get(maze)?.verdict === 'pass',
      missesWins(maze) {
        const { printed = Number.POSITIVE_INFINITY, expected = 0 } = answers.get(maze) ?? {};
        return printed < expected;
      },
    };
    const conclusion = conclude(evidence);
    if (conclusion) return conclusion;
  }
  return {};
}

/** A row of the maze did not fit a char array. */
function overflowsRow({ maze, fault }: Trial): boolean {
  const length = /out of bounds for type 'char ?\[(\d+)\]'/.exec(fault?.message ?? '')?.[1];
  return Number(length) < 3 * maze.size && Number(length) >= maze.size;
}

/** Printing a line for each of millions of states is slow, but says nothing about the search. */
function excuseChatter(trial: Trial, trials: Trials): Blame | undefined {
  if (!ranOut(trial) || trial.ending === 'stalled' || hasFewStates(trial)) return undefined;
  const lengthy = ({ run }: Trial): boolean =>
    (run.stdout + run.stderr).split('\n').length > MANY_LINES;
  const boards = printsBoardLines(trials);
  if (!boards && trial.ending !== 'flood' && ![...trials.seen.values()].some(lengthy))
    return undefined;
  const lines = boards ? 'board lines' : 'debugging lines';
  return {
    rule: null,
    chatty: `Speed was not judged: on a large maze, printing ${lines} used up the limit. Every answer before that was right. Take the ${lines} out, and check again.`,
  };
}

/** Until a program has counted one win, we do not know that it can even read a maze. */
function excuseHazard({ seen, program }: Trials): Blame | undefined {
  if ([...seen.values()].some(({ verdict, expected }) => verdict === 'pass' && expected > 0))
    return undefined;
  const fault = hazardsOf(program).find(({ warning }) => warning === 'mixed-input');
  return fault && { rule: null, fault };
}

const ONLY_AN_ESTIMATE =
  'The time is our estimate for a computer outside a browser. A program that is close to the limit can fail here and pass on the judge.';

/** For a program that got through the first maze, and gave no answer on this one. */
function bySymptom(trial: Trial, { estimated }: Program): Blame {
  switch (trial.ending) {
    case 'stack':
      return (trial.text.match(/\.\.\.|[MO]/g)?.length ?? 0) > DEEP_CELLS
        ? { rule: 'deep-recursion', mistake: 'deep-recursion' }
        : { rule: 'search-ends' };
    case 'timeout':
    case 'memory': {
      const states = `This maze has ${counted(censusOf(trial.maze).cellStates, '(cell, board) state')}.`;
      if (hasFewStates(trial)) return { rule: 'search-ends', finding: states };
      const isEstimate = estimated && trial.ending === 'timeout';
      return { rule: 'speed', finding: isEstimate ? `${states} ${ONLY_AN_ESTIMATE}` : states };
    }
    default:
      return NO_RULE;
  }
}

export async function blame(trial: Trial, step: Step, trials: Trials): Promise<Blame> {
  const { fault, ending, verdict, run } = trial;
  const unclear = ending === 'finished' && verdict === 'bad-output' && hasNumbers(run);
  if (unclear || ending === 'our-limit' || isMissingReturn(fault)) return NO_RULE;
  const excuse = excuseChatter(trial, trials) ?? excuseHazard(trials);
  if (excuse) return excuse;
  if (step.rule === 'runs' && ending !== 'flood') return {};
  if (step.rule === 'wide-rows' && (fault || ending === 'crash')) {
    // A row that spills over can make a program fail in any way at all.
    if (overflowsRow(trial)) return { mistake: 'short-row-buffer' };
    return ranOut(trial) ? {} : inquire(step, trial, trials);
  }
  if (verdict !== 'wrong-answer') return bySymptom(trial, trials.program);
  // After a bad index, its answers are no evidence of anything else.
  return fault ? {} : inquire(step, trial, trials);
}
