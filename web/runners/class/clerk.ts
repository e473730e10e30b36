/**
 * A class's paperwork is done by a worker beside the compilers. A large ZIP then leaves the page
 * responsive, and students never download the libraries that only a coach needs.
 */
import type { Mark } from '../../../src/check/class/marks.js';
import type { Submission } from '../../../src/check/class/submissions.js';
import { Remote } from '../remote.js';

export interface Clerk {
  /** `name` is what a refusal calls the files. */
  find(files: readonly File[], name: string): Promise<Submission[] | { refusal: string }>;
  csv(marks: readonly Mark[]): Promise<string>;
  /** A ZIP, with a page for each student. */
  feedback(marks: readonly Mark[]): Promise<Uint8Array<ArrayBuffer>>;
}

export function startClerk(compilers: URL): Remote<Clerk> {
  return new Remote(new URL('class.js', compilers));
}
