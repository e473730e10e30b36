/** What the name of a file or a folder says about whose it is, when no platform has named it. */
import { namedLanguage } from './code.js';
import type { Item } from './contents.js';
import { isZip } from './entry.js';

/** What students and coaches call the task, a program or a try. A number may follow. */
const TASK_WORDS =
  /(?<= )(?:maze|ti[ck]|ta[ck]|toe|usaco|silver|solution|solve|problem|program|project|homework|assignment|submission|attempt|version|revision|untitled|week|unit|lab|main|src|source|code|sol|hw|try|v|old|new|final|first|second|third|fixed|copy|test|temp|bfs|dfs|brute|slow|fast|moo|mtt|java|cpp|py|python)+\d*(?: \d+)*(?= )/g;
const GROUP =
  /^((period|section|class|group|block|hour|team|year|grade)[ _-]*(\d+\w?|[a-z])|\d+(st|nd|rd|th)[ _-]*(period|hour|block)|p\d|late|class|downloads?|students|submissions|(submitted|working) files|assignment_\d+_export)( ?\(\d+\))?$/i;

/** "maze" for maze.cpp, and for maze.cpp.txt. */
export function stemOf(name: string): string {
  const plain = namedLanguage(name) ? name.replace(/\.te?xt$/i, '') : name;
  return plain.replace(/(?<=.)\.[a-z][\w+]{0,4}$/is, '');
}

/** A folder's name, or else a file's or a ZIP's without its ending. */
export function nameOf({ name, inside }: Item): string {
  return inside && !isZip(name) ? name : stemOf(name);
}

/** The part of a name that could be a person's: "amy" for "Amy_maze_v2 (1)", and "" for "maze2". */
export function personIn(name: string): string {
  const words = name
    .replace(/\(\d+\)/g, '')
    .replace(/(?<=\p{Ll})(?=\p{Lu})|[\s_.,()-]+/gu, ' ')
    .toLowerCase();
  return ` ${words} `.replace(TASK_WORDS, '').replace(/ +/g, ' ').trim();
}

export function namesGroup(folder: string): boolean {
  return GROUP.test(folder);
}

/** Numbers the names that would be the same, even on a disk that ignores case. */
export function distinct(names: readonly string[]): string[] {
  const taken = new Set<string>();
  return names.map((name) => {
    let free = name;
    for (let n = 2; taken.has(free.toLowerCase()); n++) free = `${name} (${n})`;
    taken.add(free.toLowerCase());
    return free;
  });
}
