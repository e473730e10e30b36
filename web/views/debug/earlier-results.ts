/** Turns the results that an earlier release saved in a tab into today's attempts. */
import type { Outcome, Report } from '../../../src/check/diagnose/report.js';
import type { ProgramText } from '../../runners/protocol.js';
import type { Check, SavedAttempts } from './attempts.js';

/** The field `debug.results`. It could also hold a trip, which has none of the student's work in it. */
export interface EarlierResults {
  readonly checked?: ProgramText & {
    readonly report: Report;
    readonly gained: number;
    /** The program had been run elsewhere, where it may have been changed. */
    readonly mayDiffer?: boolean;
  };
  readonly ran?: ProgramText & { readonly outcome?: Outcome; readonly report?: Report };
  readonly turnedAway?: boolean;
}

/** Gives a report the fields that have been added since. */
function upToDate({ failure, speed, ...report }: Report): Report {
  return {
    ...report,
    lesson: null,
    failure: failure && { ...failure, experiments: [] },
    speed: speed && { ...speed, finished: true },
  };
}

export function fromEarlierResults({ checked, ran, turnedAway }: EarlierResults): SavedAttempts {
  const lastCheck: Check | undefined = checked && {
    kind: 'check',
    program: { source: checked.mayDiffer ? '' : checked.source, language: checked.language },
    report: upToDate(checked.report),
    gained: checked.gained,
  };
  if (!ran) return { lastCheck, shown: (!turnedAway && lastCheck) || { kind: 'maze' } };
  const { outcome, report, ...program } = ran;
  if (outcome) return { lastCheck, shown: { kind: 'run', program, outcome } };
  if (!report) return { lastCheck, shown: { kind: 'maze' } };
  return { lastCheck, shown: { kind: 'failed-start', program, report: upToDate(report) } };
}
