/**
 * What the page asks of the worker that reads a class's files and writes its marks. A worker keeps
 * the page responsive during a large ZIP, and spares students the libraries that only a coach needs.
 */
import type { Mark } from '../../../src/check/class/marks.js';
import type { Roster, Submission } from '../../../src/check/class/submissions.js';

export interface ClassWorker {
  /** `name` is what a refusal calls the files. Given `earlier` rows, it finds only those to add. */
  find(
    files: readonly File[],
    name: string,
    earlier: readonly Submission[],
  ): Promise<Roster | { refusal: string }>;
  csv(marks: readonly Mark[]): Promise<string>;
  /** A ZIP, with a page for each student. */
  feedback(marks: readonly Mark[]): Promise<Uint8Array<ArrayBuffer>>;
}
