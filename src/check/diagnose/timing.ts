/** What the two heavy mazes showed about a program's speed. */
import type { Trials } from '../judge/trials.js';
import { AS_HEAVY_AS_THE_CONTEST, HEAVIEST } from '../ladder/large.js';
import type { Warning } from '../languages/language.js';
import type { Report } from './report.js';

/** Computers differ by about this much, so a program above it may fail on the judge's. */
const CLOSE_SHARE = 0.5;

const CLOSE: Warning = {
  code: 'close-to-limit',
  message:
    "That is close to the time limit. The judge's computer may be slower, so it could go either way.",
};
const SLOW_BEYOND_THE_CONTEST: Warning = {
  code: 'slow-beyond-contest',
  message:
    "It ran out of time or memory on our heaviest maze. That one is heavier than the contest's largest test, so this is no failure.",
};

export function timingOf(
  { seen, program }: Trials,
  lastSeconds?: number,
): Pick<Report, 'speed' | 'heaviest' | 'warnings'> {
  const [heavy, heaviest] = [seen.get(AS_HEAVY_AS_THE_CONTEST.maze), seen.get(HEAVIEST)];
  if (heavy?.verdict !== 'pass') return { speed: null, heaviest: null, warnings: [] };
  const { seconds } = heavy.run;
  const took = program.estimated ? 'Outside a browser it would take about' : 'It took';
  const says = `${took} ${seconds.toFixed(2)} s on a maze as heavy as the contest's largest test. The limit is ${program.seconds} s.${lastSeconds ? ` At the last check it was ${lastSeconds.toFixed(2)} s.` : ''}`;
  const tried = heaviest?.ending === 'our-limit' ? undefined : heaviest;
  const close = { ...CLOSE, message: `${says} ${CLOSE.message}` };
  return {
    speed: { seconds, finished: true, says },
    heaviest: tried ? { seconds: tried.run.seconds, finished: tried.verdict === 'pass' } : null,
    warnings: [
      ...(seconds > CLOSE_SHARE * program.seconds ? [close] : []),
      ...(tried && ['timeout', 'memory'].includes(tried.ending) ? [SLOW_BEYOND_THE_CONTEST] : []),
    ],
  };
}
