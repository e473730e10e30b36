/** The limits on one run that all languages and all routes share. Time is each language's own. */

/** The stack is part of it, and has no limit of its own. */
export const JUDGE_MEGABYTES = 256;

/** Our limit on each of standard output, standard error, and a run's files together. */
export const FLOOD_BYTES = 8 << 20;

/** Of each stream, this much is kept at the start, and as much at the end. */
export const KEPT_CHARACTERS = 256 << 10;

/** The line that stands where a part of some output is left out. */
export const GAP = '\n[...]\n';

/** A line that is longer than this is cut where it stands. */
const LONGEST_DROPPED = 1000;

export function keepBothEnds(text: string): string {
  if (text.length <= 2 * KEPT_CHARACTERS + GAP.length) return text;
  // Half a line would pass for something that the program printed, so both cuts move to a line's end.
  const [start, end] = [text.slice(0, KEPT_CHARACTERS), text.slice(-KEPT_CHARACTERS)];
  const lastBreak = start.lastIndexOf('\n');
  const wholeLines =
    lastBreak < KEPT_CHARACTERS - LONGEST_DROPPED ? start : start.slice(0, lastBreak);
  const firstBreak = end.indexOf('\n');
  return wholeLines + GAP + (firstBreak > LONGEST_DROPPED ? end : end.slice(firstBreak + 1));
}
