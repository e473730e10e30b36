/**
 * Tells the coach how the students' names were read, and where a download could be read another
 * way. A doubt never changes the reading: it says what was decided, and how to get the other.
 */
import { counted, listed } from '../../messages/words.js';
import { nameOf, namesGroup, personIn } from './names.js';
import { type Notes, someOf } from './notes.js';
import { peopleIn, type Student, type Work } from './students.js';

function groupBy<Value>(
  values: readonly Value[],
  keyOf: (value: Value) => string,
): Map<string, Value[]> {
  const groups = new Map<string, Value[]>();
  for (const value of values)
    groups.set(keyOf(value), [...(groups.get(keyOf(value)) ?? []), value]);
  return groups;
}

function sourceOf({ item, label }: Work): string {
  if (label) return `a ${label.platform.name} download`;
  return item.inside ? "each student's folder or ZIP" : "the files' names";
}

function readingOf(students: readonly Student[]): string[] {
  const works = students.map(({ works: [first] }) => first);
  const sources = [...groupBy(works, sourceOf)].map(([source, { length }], _, all) =>
    all.length > 1 ? `${source} (${counted(length, 'student')})` : source,
  );
  const groups = new Set(works.flatMap(({ group, label }) => (group && !label ? group.name : [])));
  const where = groups.size > 0 ? `, inside ${someOf([...groups])}` : '';
  const platformNotes = new Set(works.flatMap(({ label }) => label?.platform.note ?? []));
  return [`Names were read from ${listed(sources)}${where}.`, ...platformNotes];
}

function mayBeGroups(students: readonly Student[]): string[] {
  const folders = students.filter(({ works }) =>
    works.some(({ item }) => peopleIn(item).length > 1),
  );
  const [first, another] = folders;
  if (!first) return [];
  const inside = someOf(first.works.flatMap(({ item }) => peopleIn(item)));
  const names = someOf(folders.map(({ name }) => name));
  const decided = another
    ? `${names} were each read as one student with several tries, such as ${inside}`
    : `${names} was read as one student, whose tries are ${inside}`;
  return [
    `${decided}. If those are different students, give their folder a name like "Group 1", or check it by itself.`,
  ];
}

function mayBeOneFolder(students: readonly Student[]): string[] {
  const group = students[0]?.works[0].group;
  if (!group || namesGroup(nameOf(group)) || !personIn(nameOf(group))) return [];
  if (students.some(({ works: [work] }) => work.group !== group || work.item.inside)) return [];
  return [
    `Each file in ${group.name} was read as a different student's. If they are all one student's, check that folder together with the other students' folders.`,
  ];
}

function nameless(students: readonly Student[]): string[] {
  const names = students.flatMap(({ name }) => (personIn(name) ? [] : `"${name}"`));
  if (names.length === 0) return [];
  const each = names.length > 1 ? 'Each was' : 'It was';
  return [
    `There is no student's name in ${someOf(names)}. ${each} read as a separate student. Put the student's name in the name of the file or folder.`,
  ];
}

function mayBeSameStudent(students: readonly Student[]): string[] {
  const alike = [
    ...groupBy(
      students.map(({ name }) => name),
      personIn,
    ),
  ]
    .filter(([person, names]) => person && names.length > 1)
    .map(([, names]) => someOf(names));
  if (alike.length === 0) return [];
  return [
    `These names are alike, but were read as different students: ${alike.join('; ')}. If they are one student, put their files in one folder.`,
  ];
}

export function notesOn(students: readonly Student[]): Notes {
  // A platform knows who handed in what, so its names are not in doubt.
  const unlabelled = students.filter(({ works: [{ label }] }) => !label);
  const checks = [mayBeGroups, mayBeOneFolder, nameless, mayBeSameStudent];
  return {
    reading: readingOf(students),
    doubts: checks.flatMap((doubtsIn) => doubtsIn(unlabelled)),
  };
}
