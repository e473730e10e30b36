/** Slips that a program may get away with here, and not on the judge. */
import type { Trials } from '../judge/trials.js';
import type { Fault, Warning } from '../languages/language.js';

/** The fault that the report is about is left out, so that nothing is said twice. */
export function programWarnings(
  { seen, program }: Trials,
  reported: Fault | null | undefined,
): Warning[] {
  const fromCompiling = (program.warnings ?? []).filter(({ code }) => code !== reported?.kind);
  const survived = [...seen.values()].find(({ ending, run }) => ending === 'finished' && run.fault);
  const badIndex = survived?.run.fault;
  if (!badIndex || reported) return fromCompiling;
  const place = badIndex.line ? `Line ${badIndex.line}: ` : '';
  const message = `${place}${badIndex.message}. That can work with one compiler and fail with another.`;
  return [...fromCompiling, { code: 'out-of-bounds', message }];
}
