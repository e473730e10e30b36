/** From a class's download to its rows: one for each program, and one at least for each student. */
import { counted, listed } from '../../messages/words.js';
import { type Bundle, bundlesOf } from './bundles.js';
import { type Code, hasMain, namedLanguage } from './code.js';
import { contentsOf, type Item } from './contents.js';
import { type Entry, Refusal } from './entry.js';
import { type Student, studentsIn } from './students.js';

const FILES_NAMED = 3;

export interface Submission {
  readonly student: string;
  readonly file: string;
  /** Exactly one of these two is there. */
  readonly code?: Code;
  readonly reason?: string;
}

function namesOf(items: readonly Item[]): string {
  const names = items.slice(0, FILES_NAMED).map(({ name }) => name);
  const more = items.length - names.length;
  return listed(more > 0 ? [...names, counted(more, 'more file')] : names);
}

function whyNone(files: readonly Item[]): string {
  const [only, another] = files;
  if (!only || another) return `There is no C, C++, Java or Python program in ${namesOf(files)}.`;
  const { name, inside, problem } = only;
  if (problem) return problem;
  if (inside) return `${name} holds no program.`;
  if (namedLanguage(name)) return `${name} is empty.`;
  if (/\.html?$/i.test(name)) return `${name} is online text, not a program's file.`;
  return `${name} is not a C, C++, Java or Python program.`;
}

function rowOf(student: string, { main, parts }: Bundle): Submission {
  const { name, path: file, code } = main;
  if (code && parts.length === 0) return { student, file, code };
  return {
    student,
    file,
    reason: `${name} needs ${namesOf(parts)}, but the judge takes one file.`,
  };
}

function rowsOf({ name: student, files }: Student): Submission[] {
  const bundles = bundlesOf(files);
  // Code without a main is only a scrap, unless it is all that there is.
  const programs = bundles.filter(({ main: { code } }) => code && hasMain(code));
  const rows = [
    ...(programs.length > 0 ? programs : bundles).map((bundle) => rowOf(student, bundle)),
    ...files.flatMap(({ path, problem, isMissed }) =>
      isMissed ? [{ student, file: path, reason: problem }] : [],
    ),
  ];
  return rows.length > 0 ? rows : [{ student, file: files[0]?.path ?? '', reason: whyNone(files) }];
}

/** Rejects with a `Refusal` if this is no class at all. `name` is what to call it then. */
export async function findSubmissions(
  entries: readonly Entry[],
  name: string,
): Promise<Submission[]> {
  const rows = studentsIn(await contentsOf(entries)).flatMap(rowsOf);
  const [only, another] = rows;
  if (another || only?.code) return rows;
  throw new Refusal(`There is no program to check in ${name}. ${only?.reason ?? ''}`.trim());
}
