/** From a class's download to its rows: one for each program, and at least one for each student. */
import { type Bundle, bundlesOf } from './bundles.js';
import { type Code, hasMain, namedLanguage } from './code.js';
import { contentsOf, type Item } from './contents.js';
import { notesOn } from './doubts.js';
import { type Entry, type Problem, problemAsText, Refusal } from './entry.js';
import { type Notes, someOf } from './notes.js';
import { type OwnFile, platformIdOf, type Student, studentsIn } from './students.js';

/** A program, or else the reason that there is none to run. */
type Content =
  | { readonly kind: 'program'; readonly code: Code }
  | { readonly kind: 'unusable'; readonly problem: Problem };

/** One row of a class. */
export type Submission = Content & {
  readonly student: string;
  /** Who the student is to the platform, if a platform named them. */
  readonly platformId: string | undefined;
  /** The file's path in the download. */
  readonly file: string;
  /** Its path within the student's own work, which names no other student. */
  readonly ownPath: string;
};

export interface Roster {
  /** Each student's rows are next to each other. */
  readonly submissions: readonly Submission[];
  readonly notes: Notes;
}

function namesOf(items: readonly Item[]): string {
  return someOf(items.map(({ name }) => name));
}

function unusable(fact: string): Content {
  return { kind: 'unusable', problem: { fact } };
}

function withoutProgram(files: readonly Item[]): Content {
  const [only, another] = files;
  if (!only || another)
    return unusable(`There is no C, C++, Java or Python program in ${namesOf(files)}.`);
  const { name, inside, problem } = only;
  if (problem) return { kind: 'unusable', problem };
  if (inside) return unusable(`${name} holds no program.`);
  if (namedLanguage(name)) return unusable(`${name} is empty.`);
  if (/\.html?$/i.test(name)) return unusable(`${name} is online text, not a program's file.`);
  return unusable(`${name} is not a C, C++, Java or Python program.`);
}

function contentOf({ main: { name, code }, parts }: Bundle<Item>): Content {
  if (code && parts.length === 0) return { kind: 'program', code };
  return unusable(`${name} needs ${namesOf(parts)}, but the judge takes one file.`);
}

function submissionsOf({ name: student, works }: Student): Submission[] {
  const files = works.flatMap((work) => work.files);
  const { label } = works[0];
  const platformId = label && platformIdOf(label);
  const row = ({ path: file, ownPath }: OwnFile, content: Content): Submission => ({
    ...{ student, platformId, file, ownPath },
    ...content,
  });
  const bundles = bundlesOf(files);
  // Code without a main gets a row only if the student has nothing else.
  const programs = bundles.filter(({ main: { code } }) => code && hasMain(code));
  const rows = [
    ...(programs.length > 0 ? programs : bundles).map((one) => row(one.main, contentOf(one))),
    ...files.flatMap((file) => (file.mayHoldProgram ? row(file, withoutProgram([file])) : [])),
  ];
  return rows.length > 0 ? rows : files.slice(0, 1).map((file) => row(file, withoutProgram(files)));
}

/** Throws a `Refusal` if this is no class at all. `name` is what to call the download then. */
export function rosterOf(students: readonly Student[], name: string): Roster {
  const submissions = students.flatMap(submissionsOf);
  const [only, another] = submissions;
  if (another || only?.kind === 'program') return { submissions, notes: notesOn(students) };
  throw new Refusal(
    `There is no program to check in ${name}.`,
    only && problemAsText(only.problem),
  );
}

export async function findSubmissions(entries: readonly Entry[], name: string): Promise<Roster> {
  return rosterOf(studentsIn(await contentsOf(entries)), name);
}
