/**
 * Decides whose each file is. Starting at the top of the download, each file, folder or ZIP is:
 *
 * 1. the work of the student whom it names, if a platform named it (see platforms.ts);
 * 2. a group of students, to be read in the same way, if it is named like "Period 2", if it wraps
 *    everything, or if it and all the folders beside it are platforms' downloads;
 * 3. otherwise one student's work, under its own name.
 *
 * No name inside a student's folder is ever taken for another student. Counting the programs in a
 * folder would not do, because one student's three tries look just like three students' files.
 * Where that leaves a doubt, doubts.ts tells the coach.
 */
import { bundlesOf } from './bundles.js';
import type { Item } from './contents.js';
import { joinPath } from './entry.js';
import { isBuildFolder } from './ignored.js';
import { distinct, nameOf, namesGroup, personIn } from './names.js';
import { type Label, labelsOf } from './platforms.js';

/** Among the students' work, these files are the coach's or the platform's. */
const NOBODYS =
  /^(readme\b.*|index\.html|makefile|cmakelists\.txt|.*\.(in|out|ans|csv|xlsx?|ya?ml))$/i;
const COMPILED = /\.(exe|o|class|pyc)$/i;

/** One of a student's files, under the name that the student gave it. */
export interface OwnFile extends Item {
  /** Its path within the student's own work. */
  readonly ownPath: string;
}

/** A file, folder or ZIP that is one student's. */
export interface Work {
  readonly item: Item;
  readonly label: Label | undefined;
  /** The folder that it lies in, unless it lies at the top. */
  readonly group: Item | undefined;
  /** Its files, and any folder in it that holds none. */
  readonly files: readonly OwnFile[];
}

export interface Student {
  /** No other student has the same. */
  readonly name: string;
  readonly works: readonly [Work, ...Work[]];
}

function filesIn(item: Item): Item[] {
  const inside = item.inside?.filter(({ name, inside }) => !(inside && isBuildFolder(name)));
  return inside?.length ? inside.flatMap(filesIn) : [item];
}

function programsIn(item: Item): number {
  return bundlesOf(filesIn(item)).length;
}

function ownFilesIn(item: Item, label: Label | undefined): OwnFile[] {
  const { name, path, inside } = item;
  if (inside?.length)
    return filesIn(item).map((file) => {
      const within = path ? file.path.slice(path.length + 1) : file.path;
      return { ...file, ownPath: joinPath(label?.rest ?? '', within) };
    });
  // A platform's file with no name of the student's is a receipt, which may quote a program.
  if (label && !label.rest) return [{ name, path, ownPath: name, ...(inside && { inside }) }];
  const ownName = inside ? name : (label?.rest ?? name);
  return [{ ...item, name: ownName, ownPath: ownName }];
}

/** Reads the items of one folder as if none of them were a group. */
function worksAmong(items: readonly Item[], group?: Item): Work[] {
  const labels = labelsOf(items, group?.name ?? '');
  const loose = new Set(items.filter((item) => !item.inside && !labels.has(item)));
  const partsOf = new Map(bundlesOf([...loose]).map(({ main, parts }) => [main, parts]));
  const parts = new Set([...partsOf.values()].flat());
  const programNames = new Set([...partsOf.keys()].map(nameOf));
  const isExtra = (item: Item): boolean =>
    parts.has(item) ||
    NOBODYS.test(item.name) ||
    (COMPILED.test(item.name) && programNames.has(nameOf(item)));
  return items
    .filter((item) => !loose.has(item) || partsOf.has(item) || !isExtra(item))
    .map((item) => {
      const label = labels.get(item);
      const files = [item, ...(partsOf.get(item) ?? [])].flatMap((own) => ownFilesIn(own, label));
      return { item, label, group, files };
    });
}

function holdsCode({ files }: Work): boolean {
  return files.some(({ code }) => code);
}

/** The works with code in a folder, past any inner folders that only wrap them. */
function worksWithin(folder: Item): Work[] {
  const works = worksAmong(folder.inside ?? [], folder).filter(holdsCode);
  const [only, another] = works;
  if (!only?.item.inside || only.label || another) return works;
  const inner = worksWithin(only.item);
  return inner.length > 1 || !personOf(only) ? inner : works;
}

function personOf({ item, label }: Work): string {
  return label?.student ?? personIn(nameOf(item));
}

/** The names in a folder that could be students', if it were a group. */
export function peopleIn(folder: Item): string[] {
  const works = worksWithin(folder).filter(personOf);
  const names = works.map(
    (work) => [personOf(work), work.label?.student ?? nameOf(work.item)] as const,
  );
  return [...new Map(names).values()];
}

/** Several sections' downloads may be given together, under any names. */
function areDownloads(folders: readonly Item[]): boolean {
  const isDownload = (folder: Item): boolean => worksWithin(folder).every(({ label }) => label);
  return folders.every(isDownload) && folders.some((folder) => peopleIn(folder).length > 1);
}

/** `isEverything` says that nothing else in the download lies outside these items. */
function worksIn(items: readonly Item[], isEverything: boolean, group?: Item): Work[] {
  const works = worksAmong(items, group);
  const folders = works.filter(({ item, label }) => item.inside?.length && !label);
  const allDownloads = areDownloads(folders.map(({ item }) => item));
  const isAlone = works.length === 1;
  const withCode = works.filter(holdsCode);
  const isGroup = (work: Work): boolean => {
    const { item } = work;
    if (namesGroup(nameOf(item)) || (allDownloads && holdsCode(work))) return true;
    const wrapsAll = isEverything && isAlone;
    // Inside a group, or beside ben.pdf, a folder with all the code may well be one student's.
    const wrapsCode = withCode.length === 1 && !personOf(work);
    if (!wrapsAll && !wrapsCode) return false;
    // With amy/src/main.c and nothing else, the class is Amy.
    return peopleIn(item).length > 0 || (wrapsAll && programsIn(item) > 1);
  };
  return works.flatMap((work) =>
    folders.includes(work) && isGroup(work)
      ? worksIn(work.item.inside ?? [], isEverything && isAlone, work.item)
      : [work],
  );
}

/** The same for all of one student's works on a platform. */
export function platformIdOf({ platform, id, student }: Label): string {
  return `${platform.name} ${id} ${student}`;
}

/** Side by side, amy.c and amy.py are one student's. But maze.c and maze.py may be anyone's. */
function keyOf(work: Work): string | Work {
  if (work.label) return platformIdOf(work.label);
  return personOf(work) ? `${work.group?.path}/${nameOf(work.item)}` : work;
}

export function studentsIn(items: readonly Item[], isEverything = true): Student[] {
  const byKey = new Map<string | Work, Student['works']>();
  for (const work of worksIn(items, isEverything)) {
    const earlier = byKey.get(keyOf(work));
    byKey.set(keyOf(work), earlier ? [...earlier, work] : [work]);
  }
  const groups = [...byKey.values()];
  const plainNames = groups.map(([{ item, label }]) => label?.student ?? nameOf(item));
  const names = distinct(
    plainNames.map((name, index) => {
      const id = groups[index]?.[0].label?.id ?? name;
      const hasNamesake = plainNames.indexOf(name) !== plainNames.lastIndexOf(name);
      return hasNamesake && id !== name ? `${name} (${id})` : name;
    }),
  );
  return groups.map((works, index) => ({ name: names[index] ?? '', works }));
}
