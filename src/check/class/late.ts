/**
 * Adds more files to a class that is open: a late student's, a second try, or a newer download.
 *
 * The files are read as a class of their own. A row that the class has already is dropped. A student
 * is the same as an earlier one if the platform says so, or else if the two have the same name. The
 * exception is a ZIP of several students with no row in common, which is another group's download.
 */
import { contentsOf, loneZip } from './contents.js';
import { type Entry, Refusal } from './entry.js';
import { distinct, personIn } from './names.js';
import { someOf } from './notes.js';
import { labelsOf } from './platforms.js';
import { peopleIn, type Student, studentsIn } from './students.js';
import { type Roster, rosterOf, type Submission } from './submissions.js';

/** A ZIP that names no students inside, such as zoe.zip with maze.py, is one student's. */
async function lateStudentsIn(entries: readonly Entry[]): Promise<Student[]> {
  const [inside, zip] = [await contentsOf(entries), loneZip(entries)];
  if (!zip) return studentsIn(inside);
  const folder = { name: zip.name, path: '', inside };
  const isLabelled = labelsOf([folder], '').size > 0;
  const isOneStudent = peopleIn(folder).length <= (isLabelled ? 1 : 0);
  return isOneStudent ? studentsIn([folder], false) : studentsIn(inside);
}

function isRepeat(row: Submission, earlier: Submission): boolean {
  const textOf = (one: Submission): string =>
    one.kind === 'program' ? one.code.text : one.problem.fact;
  // A namesake's name has a number after it.
  const isSameStudent = row.platformId !== undefined || earlier.student.startsWith(row.student);
  return isSameStudent && row.file === earlier.file && textOf(row) === textOf(earlier);
}

/** Gives only the rows that are new. It rejects with a `Refusal` if there are none. */
export async function findLateSubmissions(
  entries: readonly Entry[],
  name: string,
  earlier: readonly Submission[],
): Promise<Roster> {
  const { submissions: found, notes } = rosterOf(await lateStudentsIn(entries), name);
  const added = found.filter((row) => !earlier.some((other) => isRepeat(row, other)));
  if (added.length === 0) throw new Refusal(`The class already has everything in ${name}.`);

  const firstRows = [...new Map(added.map((row) => [row.student, row])).values()];
  const isOtherGroup = !!loneZip(entries) && firstRows.length > 1 && added.length === found.length;
  const isSameStudent = (row: Submission, other: Submission): boolean =>
    row.platformId && other.platformId
      ? row.platformId === other.platformId
      : !isOtherGroup && row.student === other.student && personIn(row.student) !== '';

  const taken = [...new Set(earlier.map(({ student }) => student))];
  const names = new Map<string, string>();
  const matchedByName: string[] = [];
  const namesakes: string[] = [];
  for (const row of firstRows) {
    const same = earlier.find((other) => isSameStudent(row, other));
    const student = same?.student ?? distinct([...taken, row.student]).at(-1) ?? '';
    names.set(row.student, student);
    if (!same) taken.push(student);
    if (same && !(row.platformId && same.platformId)) matchedByName.push(student);
    if (!same && student !== row.student && personIn(student)) namesakes.push(student);
  }

  const doubts = [
    matchedByName.length > 0 &&
      `The class already had ${someOf(matchedByName)}, so the new work under that name was read as another try.`,
    namesakes.length > 0 &&
      `The new work of ${someOf(namesakes)} has a name that the class already had, and was read as a different student's.`,
  ].filter((doubt) => doubt !== false);
  return {
    submissions: added.map((row) => ({ ...row, student: names.get(row.student) ?? row.student })),
    notes: { ...notes, doubts: [...notes.doubts, ...doubts] },
  };
}
