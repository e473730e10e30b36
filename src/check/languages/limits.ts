/** The limits on one run that all languages and all routes share. Time is each language's own. */

/** The stack is part of it, and has no limit of its own. */
export const JUDGE_MEGABYTES = 256;

/** Our limit on each of standard output, standard error, and a run's files together. */
export const FLOOD_BYTES = 8 << 20;

/** Of each stream, this much is kept at the start, and as much at the end. */
export const KEPT_CHARACTERS = 256 << 10;

/** The line that stands where a part of some output is left out. */
export const GAP = '\n[...]\n';

export function keepBothEnds(text: string): string {
  if (text.length <= 2 * KEPT_CHARACTERS + GAP.length) return text;
  return text.slice(0, KEPT_CHARACTERS) + GAP + text.slice(-KEPT_CHARACTERS);
}
