/** What the name of a file or a folder says about whose it is. */
import { namedLanguage } from './code.js';

const PLATFORMS = [
  // Moodle: "First Last_2001_assignsubmission_file", as a folder or before the file's own name.
  /^(?<student>.+)_(?<id>\d+)_assignsubmission_[a-z]+_?(?<own>.*)$/,
  // Canvas: "lastfirst_LATE_1001_50001_maze-1.cpp" and "lastfirst_1001_text.html".
  /^(?<student>.+?)(?:_LATE|_late)?_(?<id>\d{3,})_(?:\d{3,}_|(?=(?:text|link)\.html$))(?<own>.+)$/,
];
/** What students call a program, or a try at it. */
const ABOUT_THE_TASK =
  /maze|ti[ck].?ta[ck]|ta[ck].?toe|usaco|silver|solution|solve|problem|program|project|homework|assignment|submission|attempt|version|untitled|\b(main|src|source|code|sol|hw|try|v|old|new|final|first|second|third|fixed|copy|test|temp|bfs|dfs|brute|slow|fast|moo|mtt|java|cpp|py|python)\b/i;
const GROUP =
  /^((period|section|class|group|block|hour|team|year|grade)[ _-]*(\d+\w?|[a-z])|\d+(st|nd|rd|th)[ _-]*(period|hour|block)|p\d|late|students|submissions)$/i;

export interface Tag {
  readonly student: string;
  /** The platform's number for the student. */
  readonly id: string;
  /** The name that the student gave the file, but for Canvas's "-1" on a second upload. */
  readonly own: string;
}

export function platformTag(name: string): Tag | undefined {
  const groups = PLATFORMS.map((pattern) => pattern.exec(name)?.groups).find(Boolean);
  const { student = '', id = '', own = '' } = groups ?? {};
  return groups && { student, id, own };
}

/** "maze" for maze.cpp, and for maze.cpp.txt. */
export function stemOf(name: string): string {
  const plain = namedLanguage(name) ? name.replace(/\.te?xt$/i, '') : name;
  return plain.replace(/(?<=.)\.[a-z][\w+]{0,4}$/is, '');
}

export function isAboutTheTask(stem: string): boolean {
  return ABOUT_THE_TASK.test(stem.replace(/[_\d]/g, ' '));
}

export function namesGroup(folder: string): boolean {
  return GROUP.test(folder);
}

/** Numbers those that would be the same, even on a disk that ignores case. */
export function distinct(names: readonly string[]): string[] {
  const taken = new Set<string>();
  return names.map((name) => {
    let free = name;
    for (let n = 2; taken.has(free.toLowerCase()); n++) free = `${name} (${n})`;
    taken.add(free.toLowerCase());
    return free;
  });
}
