/** What the coach is told about the reading of a download, by command and in the page. */
import { listed } from '../../messages/words.js';

const NAMES_SHOWN = 3;

export interface Notes {
  /** How the names were read, in sentences. */
  readonly reading: readonly string[];
  /** Each is one way in which the reading could be wrong. */
  readonly doubts: readonly string[];
}

export const DOUBTS_HEADING = 'The names could be read another way';

/** "amy, ben, cy and 4 more". */
export function someOf(names: readonly string[]): string {
  const more = names.length - NAMES_SHOWN;
  return listed(more > 1 ? [...names.slice(0, NAMES_SHOWN), `${more} more`] : names);
}
