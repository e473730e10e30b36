/** The state of a class that is open in the page, and what follows from it. */
import { type Mark, marksOf, notChecked } from '../../../../src/check/class/marks.js';
import { type Notes, someOf } from '../../../../src/check/class/notes.js';
import type { Submission } from '../../../../src/check/class/submissions.js';
import type { Report } from '../../../../src/check/diagnose/report.js';
import { counted } from '../../../../src/messages/words.js';
import type { Obstacle, Status } from '../../../runners/protocol.js';

export type Row = Submission & {
  readonly id: number;
  /** A row without one is still waiting. */
  readonly report?: Report;
  /** What kept it from being checked at the last try. */
  readonly obstacle?: Obstacle;
};

export type Phase =
  | { readonly kind: 'reading' }
  | { readonly kind: 'marking'; readonly rowId: number; readonly status?: Status }
  | { readonly kind: 'stopped' }
  | { readonly kind: 'paused'; readonly obstacles: readonly Obstacle[] }
  | { readonly kind: 'done' };

export type SavedFile = 'csv' | 'feedback';

export type Notice =
  | { readonly kind: 'added' | 'refused'; readonly text: string }
  /** The frame may have blocked the download. The CSV can then be copied instead. */
  | { readonly kind: 'perhaps-not-saved'; readonly csv: string | undefined };

export interface OpenClass {
  /** What was opened first. */
  readonly name: string;
  readonly phase: Phase;
  /** The files that have been given but not read yet, in the batches in which they came. */
  readonly unread: readonly (readonly File[])[];
  readonly rows: readonly Row[];
  readonly notes: Notes;
  /** How many times a verdict has been given or late rows have been added. */
  readonly changes: number;
  /** That count, as it was when each file was last saved. */
  readonly saved: Readonly<Record<SavedFile, number>>;
  /** What came of the last adding of files or saving. */
  readonly notice?: Notice | undefined;
  /** The coach pressed Close, and is being asked about what is not saved. */
  readonly asksToClose: boolean;
}

export function nameOfFiles(files: readonly File[]): string {
  return (files.length === 1 && files[0]?.name) || counted(files.length, 'file');
}

export function newClass(name: string): OpenClass {
  return {
    ...{
      name,
      phase: { kind: 'reading' },
      unread: [],
      rows: [],
      notes: { reading: [], doubts: [] },
    },
    ...{ changes: 0, saved: { csv: 0, feedback: 0 }, asksToClose: false },
  };
}

export function isSaved({ saved, changes }: OpenClass, file: SavedFile): boolean {
  return saved[file] === changes;
}

/** A waiting row is given as not checked, so that nobody is missing from what is saved. */
export function marksIn({ rows }: OpenClass): (Row & Mark)[] {
  const reasonFor = ({ obstacle }: Row): string =>
    obstacle?.message ?? 'Marking had not come to this file yet.';
  return marksOf(rows.map((row) => ({ ...row, report: row.report ?? notChecked(reasonFor(row)) })));
}

/** Late rows go after their student's other rows, and a new student's go at the end. */
export function withRows(state: OpenClass, added: readonly Row[], notes: Notes): OpenClass {
  if (state.rows.length === 0) return { ...state, rows: added, notes };
  const studentsIn = (rows: readonly Row[]): string[] => [
    ...new Set(rows.map(({ student }) => student)),
  ];
  const all = [...state.rows, ...added];
  const text = `Added ${counted(added.length, 'file')}, from ${someOf(studentsIn(added))}.`;
  return {
    ...state,
    rows: studentsIn(all).flatMap((name) => all.filter(({ student }) => student === name)),
    notes: { ...state.notes, doubts: [...new Set([...state.notes.doubts, ...notes.doubts])] },
    notice: { kind: 'added', text },
    changes: state.changes + 1,
  };
}
