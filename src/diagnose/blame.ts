/** Which rule a failed run breaks. A wrong answer is inquired into; any other failure goes by its symptom. */
import { counted } from '../messages/words.js';
import { censusOf } from '../model/study.js';
import type { Conclusion, Evidence, Rung } from './ladder/rung.js';
import { ranOut, type Trial } from './trial.js';
import type { Trials } from './trials.js';

/** Any search that visits each state once gets through this many at once, however clumsily. */
const FEW_STATES = 1000;
/** No right search of a smaller maze goes as deep as Python's limit, the lowest there is. */
const DEEP_CELLS = 90;

export function hasFewStates({ maze }: Trial): boolean {
  return censusOf(maze).cellStates <= FEW_STATES;
}

async function inquire(rung: Rung, failure: Trial, trials: Trials): Promise<Conclusion> {
  for (const { mazes, conclude } of rung.inquiries) {
    const answers = new Map<string, Trial>();
    for await (const trial of trials.each(mazes)) {
      // Each time-out costs the whole limit, and the next maze would be no better.
      if (trial.verdict === 'timeout') return {};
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
function overflowsRow({ maze, run: { fault } }: Trial): boolean {
  const length = /out of bounds for type 'char ?\[(\d+)\]'/.exec(fault?.message ?? '')?.[1];
  return Number(length) < 3 * maze.size && Number(length) >= maze.size;
}

/** For a program that got through the first maze, and gave no answer on this one. */
function bySymptom(trial: Trial): Conclusion {
  const { ending } = trial.run;
  if (ending === 'crash') return {};
  // Among other output, its answer may well be right.
  if (ending === 'finished') return trial.run.stdout.trim() ? { rule: null } : {};
  if (ending === 'stack') {
    const cells = trial.text.match(/\.\.\.|[MO]/g)?.length ?? 0;
    return cells > DEEP_CELLS
      ? { rule: 'deep-recursion', mistake: 'deep-recursion' }
      : { rule: 'search-ends' };
  }
  if (ending === 'stalled') return { rule: null };
  const states = counted(censusOf(trial.maze).cellStates, '(cell, board) state');
  return {
    rule: hasFewStates(trial) ? 'search-ends' : 'speed',
    finding: `This maze has ${states}.`,
  };
}

export async function blame(
  trial: Trial,
  rung: Rung | undefined,
  trials: Trials,
): Promise<Conclusion> {
  const { fault, ending } = trial.run;
  if (rung?.rule === 'runs') return {};
  if (rung?.rule === 'wide-rows' && (fault || ending === 'crash')) {
    // A row that spills over can make a program fail in any way at all.
    if (overflowsRow(trial)) return { mistake: 'short-row-buffer' };
    return ranOut(trial) ? {} : inquire(rung, trial, trials);
  }
  if (trial.verdict !== 'wrong-answer') return bySymptom(trial);
  // After a bad index, its answers are no evidence of anything else.
  return rung && !fault ? inquire(rung, trial, trials) : {};
}
