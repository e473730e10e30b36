/**
 * The check for a program that cannot run in the page: one file goes out, and one record comes back.
 *
 * The file is the student's program, and below it a recorder, which judges nothing. It climbs the
 * steps of the plan, and prints an entry for each run as it goes. It stops at the first run that
 * does not end well, or whose output has the right answer nowhere. Then it runs what the judge may
 * ask for next: that step's follow-ups, the survey, and the follow-ups of each noisy step before.
 *
 * It ends with the facts of one run, for the student. Small answers turn up in debugging lines by
 * chance, so that run is not always the last: it is the first after which no one place in the
 * output has held the right answer every time.
 */
export { programIn, tripFile } from './file.js';
export { isRecord, TripError } from './record.js';
export { readTrip } from './replay.js';
