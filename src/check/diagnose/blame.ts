/**
 * Decides which rule a failed run breaks. The rule of the maze that failed is only the first guess:
 *
 * - If we cannot tell which number is the answer, or a function ended without its return, the run
 *   says nothing about any rule.
 * - Failing the very first maze breaks the first rule, however it fails.
 * - A wrong answer is looked into with the maze's inquiries, which are further mazes that tell its
 *   possible causes apart. So is a crash on a wide maze, as a row that overflows can do anything.
 * - Any other failure goes by its symptom. Running out of stack, time or memory each has a rule,
 *   which depends on how hard the maze is. A plain crash has none.
 */
import { counted } from '../../messages/words.js';
import { censusOf } from '../../model/study.js';
import { hasNumbers } from '../judge/answer.js';
import { ranOut, type Trial } from '../judge/judge.js';
import type { Trials } from '../judge/trials.js';
import type { Conclusion, Evidence } from '../ladder/rung.js';
import { experimentOn } from './experiments.js';
import type { Step } from './plan.js';
import { hasFewStates } from './speed.js';

/** In a maze with fewer open cells, no right search reaches even Python's recursion limit. */
const DEEP_CELLS = 90;

const NO_RULE: Conclusion = { rule: null };
const ITS_OWN_RULE: Conclusion = {};

async function inquire({ inquiries }: Step, failure: Trial, trials: Trials): Promise<Conclusion> {
  const effects = inquiries.length > 0 ? await experimentOn(failure, trials) : [];
  const evidence: Evidence = {
    expected: failure.expected,
    got: failure.printed ?? 0,
    printed: (maze) => trials.seen.get(maze)?.printed,
    passes: (maze) => trials.seen.get(maze)?.verdict === 'pass',
    missesWins(maze) {
      const { printed = Number.POSITIVE_INFINITY, expected = 0 } = trials.seen.get(maze) ?? {};
      return printed < expected;
    },
    mendedBy: (...kinds) => effects.some(({ kind, mends }) => mends && kinds.includes(kind)),
  };
  for (const { applies, mazes, conclude } of inquiries) {
    if (applies && !applies(evidence)) continue;
    for await (const trial of trials.each(mazes)) {
      // A run that was cut off is no evidence, and later inquiries count on the earlier ones.
      if (ranOut(trial) || trial.ending === 'our-limit') return ITS_OWN_RULE;
    }
    const conclusion = conclude(evidence);
    if (conclusion) return conclusion;
  }
  return ITS_OWN_RULE;
}

/** The bad index is in a char array with room for the row's cells, but not for its characters. */
function overflowsRow({ maze, fault }: Trial): boolean {
  const length = /out of bounds for type 'char ?\[(\d+)\]'/.exec(fault?.message ?? '')?.[1];
  return Number(length) < 3 * maze.size && Number(length) >= maze.size;
}

function bySymptom(trial: Trial): Conclusion {
  switch (trial.ending) {
    case 'stack':
      return (trial.text.match(/\.\.\.|[MO]/g)?.length ?? 0) > DEEP_CELLS
        ? { rule: 'deep-recursion', mistake: 'deep-recursion' }
        : { rule: 'search-ends' };
    case 'timeout':
    case 'memory': {
      const states = counted(censusOf(trial.maze).cellStates, 'state');
      const finding = `This maze has ${states}. (A state is one cell with one board.)`;
      return { rule: hasFewStates(trial) ? 'search-ends' : 'speed', finding };
    }
    default:
      return NO_RULE;
  }
}

export async function blame(trial: Trial, step: Step, trials: Trials): Promise<Conclusion> {
  const { fault, ending, verdict, run } = trial;
  const unclear = ending === 'finished' && verdict === 'bad-output' && hasNumbers(run);
  if (unclear || fault?.kind === 'missing-return') return NO_RULE;
  if (step.rule === 'runs' && ending !== 'flood') return ITS_OWN_RULE;
  if (step.rule === 'wide-rows' && (fault || ending === 'crash')) {
    if (overflowsRow(trial)) return { mistake: 'short-row-buffer' };
    return ranOut(trial) ? ITS_OWN_RULE : inquire(step, trial, trials);
  }
  if (verdict !== 'wrong-answer') return bySymptom(trial);
  const conclusion = await inquire(step, trial, trials);
  // A bad index can imitate any mistake, so none is named after one.
  return fault ? { ...conclusion, mistake: undefined } : conclusion;
}
