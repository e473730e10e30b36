/**
 * How learning platforms name each student's work in a download. To support another platform, add
 * a row to the table. A row is tried only on the files and folders that lie where students are
 * expected, and never on those inside a student's folder.
 */
import { hasMain, withoutUploadNumber } from './code.js';
import type { Item } from './contents.js';

/** What a platform's name for a file or a folder says. */
export interface Label {
  readonly platform: Platform;
  readonly student: string;
  /** It tells apart two students of the same name. */
  readonly id: string;
  /** The rest of the name: what the student called the file, or which try a folder holds. */
  readonly rest: string;
}

type Labelled = readonly [Item, Label];

export interface Platform {
  readonly name: string;
  /** Its named groups are the fields of a label. Without an `id`, the student's name serves. */
  readonly pattern: RegExp;
  /** The name of the folder around it must match this. */
  readonly within?: RegExp;
  /** The name of something inside it must match this. */
  readonly holds?: RegExp;
  /** Corrects the labels of one folder, where a single name is not enough to go by. */
  readonly correct?: (found: readonly Labelled[]) => readonly Labelled[];
  /** What a coach needs to know about this platform's downloads. */
  readonly note?: string;
}

const PLATFORMS: readonly Platform[] = [
  {
    // "Amy Adams_2001_assignsubmission_file", as a folder or before the file's own name
    name: 'Moodle',
    pattern: /^(?<student>.+)_(?<id>\d+)_assignsubmission_[a-z]+_?(?<rest>.*)$/,
  },
  {
    // "TASK_aadams_attempt_2027-01-05-15-30-00_maze.py", and a receipt that ends in "-00.txt"
    name: 'Blackboard',
    pattern: /^(?<id>.+_(?<student>[^_]+))_attempt_\d{4}(?:-\d\d){5}(?:_(?<rest>.+)|\.txt)$/,
    correct: withWholeUserNames,
  },
  {
    // "31001-55001 - Amy Adams - Jan 5, 2027 926 PM", as a folder or before the file's own name
    name: 'Brightspace',
    pattern:
      /^(?<id>\d+)-\d+ - (?<student>.+?) - (?:.*\d{4}.*? - (?=.+\.\w+$))?(?<rest>.*[\d.].*)$/,
  },
  {
    // "Adams, Amy - s1001/Revision 1 - On time/maze.py"
    name: 'Schoology',
    pattern: /^(?<student>.+?)(?: - (?<id>\S+))?$/,
    holds: /^Revision \d+ - /,
  },
  {
    // "Submitted files/Amy Adams/TASK/Version 1/maze.py"
    name: 'Teams',
    pattern: /^(?<student>.+)$/,
    within: /^(Submitted|Working) files(\.zip)?$/,
    holds: /./,
    note: 'A download from Teams can hold other assignments too. Their programs get rows as well.',
  },
  {
    // "assignment_7001_export/submission_90001/maze.py"
    name: 'Gradescope',
    pattern: /^(?<student>submission_\d{4,})$/,
    note: 'The file submission_metadata.yml in the download says whose each submission is.',
  },
  {
    // With anonymous grading, "LATE_anon_aB3x9_50001_maze.py" and "anon_aB3x9_text.html"
    name: 'Canvas',
    pattern: /^(?:LATE_)?(?<student>anon_[^_]{5})_(?:\d+_|(?=(?:text|link)\.html$))(?<rest>.+)$/,
  },
  {
    // "adamsamy_LATE_1001_50001_maze-1.cpp" and "adamsamy_1001_text.html"
    name: 'Canvas',
    pattern:
      /^(?<student>.+?)(?:_LATE|_late)?_(?<id>\d{3,})_(?:\d{3,}_|(?=(?:text|link)\.html$))(?<rest>.+)$/,
    correct: withoutSharedNumbers,
  },
];

/** Both the task and a user's name may hold underscores. The task is what all the names start with. */
function withWholeUserNames(found: readonly Labelled[]): readonly Labelled[] {
  const ids = [...new Set(found.map(([, { id }]) => id))].map((id) => id.split('_'));
  const differsAt = (index: number): boolean => ids.some((id) => id[index] !== ids[0]?.[index]);
  const start = ids[0]?.findIndex((_, index) => differsAt(index)) ?? -1;
  if (start < 1) return found;
  return found.map(([item, label]) => {
    const student = label.id.split('_').slice(start).join('_') || label.student;
    return [item, { ...label, student }];
  });
}

/**
 * Canvas gives every file a number of its own. So cs_101_2027_amy.py and cs_101_2027_ben.py, which
 * share theirs, were named by students.
 */
function withoutSharedNumbers(found: readonly Labelled[]): readonly Labelled[] {
  const prefixOf = ([{ name }, { rest }]: Labelled): string => name.slice(0, -rest.length);
  const programs = new Map<string, Set<string>>();
  for (const labelled of found) {
    const [{ code }, { rest }] = labelled;
    const names = programs.get(prefixOf(labelled)) ?? new Set();
    if (code && hasMain(code))
      programs.set(prefixOf(labelled), names.add(withoutUploadNumber(rest)));
  }
  return found.filter((labelled) => (programs.get(prefixOf(labelled))?.size ?? 0) < 2);
}

function labelOf({ name, inside }: Item, folder: string, platform: Platform): Label | undefined {
  const { pattern, within, holds } = platform;
  if (within && !within.test(folder)) return undefined;
  if (holds && !inside?.some((inner) => holds.test(inner.name))) return undefined;
  const { student, id, rest = '' } = pattern.exec(name)?.groups ?? {};
  return student === undefined ? undefined : { platform, student, id: id ?? student, rest };
}

/** The labels of those items that have one. They lie together, in a folder of the given name. */
export function labelsOf(items: readonly Item[], folder: string): Map<Item, Label> {
  const labels = new Map<Item, Label>();
  for (const platform of PLATFORMS) {
    const found = items.flatMap((item): Labelled[] => {
      const label = labels.has(item) ? undefined : labelOf(item, folder, platform);
      return label ? [[item, label]] : [];
    });
    for (const [item, label] of platform.correct?.(found) ?? found) labels.set(item, label);
  }
  return labels;
}
