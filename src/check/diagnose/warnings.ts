/** Slips that a program may get away with here, and not on the judge. */
import type { Program } from '../judge/run.js';
import type { Trials } from '../judge/trials.js';
import type { Fault, Hazard, Warning } from '../languages/language.js';
import { LANGUAGES } from '../languages/languages.js';

export function hazardsOf({ source }: Program): Hazard[] {
  return (source && LANGUAGES[source.language].hazards?.(source)) ?? [];
}

/** All but the one that the report is about. */
export function cautions({ seen, program }: Trials, reported: Fault | null | undefined): Warning[] {
  const survived = [...seen.values()].find(({ ending, run }) => ending === 'finished' && run.fault);
  const badIndex = reported ? undefined : survived?.run.fault;
  return [
    ...hazardsOf(program).filter(({ line }) => line !== reported?.line),
    ...(badIndex ? [{ ...badIndex, warning: 'out-of-bounds' as const }] : []),
  ].map(({ warning, line, message }) => ({
    code: warning,
    message: `${line ? `Line ${line}: ` : ''}${message}. That can work with one compiler and fail with another.`,
  }));
}
