/**
 * Our library's headers declare more names than GCC's do. So `memset` would compile here without
 * <cstring>, and a global named `count` would clash here without <algorithm>. To mend both, we add
 * a `$` to each name that GCC's headers would not have declared. Our library's name is then out of
 * reach, and the student's own no longer clashes with it.
 */
import { codeOnly } from '../../../src/check/languages/source.js';

const MARK = '$';
const INCLUDE = /^[ \t]*#\s*include\s*[<"](.*?)[>"]/gm;

/**
 * Each key lists all the headers that declare the names in GCC 7.5 or 12, with their own header
 * first.
 */
const DECLARED_BY: Readonly<Record<string, string>> = {
  'algorithm functional':
    'sort reverse count unique min_element max_element next_permutation search merge replace rotate partition transform sample generate',
  'array functional map unordered_map unordered_set tuple iomanip': 'array',
  'tuple functional map unordered_map unordered_set iomanip': 'tie make_tuple apply',
  'vector queue functional': 'vector',
  'deque queue stack': 'deque',
  'unordered_map functional': 'unordered_map',
  unordered_set: 'unordered_set',
  set: 'set multiset',
  map: 'map multimap',
  queue: 'queue priority_queue',
  stack: 'stack',
  list: 'list',
  bitset: 'bitset',
  functional: 'function bind',
  numeric: 'accumulate iota gcd lcm',
  iomanip: 'setw setprecision',
  cassert: 'assert',
  climits: 'INT_MAX INT_MIN LLONG_MAX',
  cmath: 'pow sqrt floor ceil round log log2 exp y0 y1 yn j0 j1 jn gamma',
  cstring: 'memset memcpy memcmp strcmp strcpy strlen index',
  variant: 'visit variant',
  mutex: 'lock mutex',
  ratio: 'ratio',
};

/** With any other header, we do not know what GCC would see. */
const STUDIED = new Set([
  ...Object.keys(DECLARED_BY)
    .flatMap((headers) => headers.split(' '))
    .filter((header) => header !== 'mutex'),
  ...'iostream fstream sstream string utility limits cstdio cstdlib cstdint cctype ctime'.split(
    ' ',
  ),
]);

/** The headers that the text includes, as C++ names them: <math.h> is `cmath`. */
export function headersOf(text: string): string[] {
  return [...text.matchAll(INCLUDE)].map(([, name = '']) => name.replace(/^(\w+)\.h$/, 'c$1'));
}

/** The names that GCC's library would not declare, each with the header that it belongs to. */
export function namesBeyond(headers: readonly string[]): Map<string, string> {
  if (!headers.every((header) => STUDIED.has(header))) return new Map();
  return new Map(
    Object.entries(DECLARED_BY).flatMap(([key, names]) => {
      const declaring = key.split(' ');
      if (declaring.some((header) => headers.includes(header))) return [];
      return names.split(' ').map((name) => [name, declaring[0] ?? ''] as const);
    }),
  );
}

/**
 * Adds the mark to each use of the name, except after `.` or `->`. If the student may have a member
 * of that name, nothing is marked, because its declaration and its uses would no longer match.
 */
export function marked(text: string, name: string): string {
  const code = codeOnly(text).replace(INCLUDE, (line) => ' '.repeat(line.length));
  const uses = [
    ...code.matchAll(new RegExp(`(\\.\\s*|->\\s*)?\\b${name}\\b(?!\\$)(?=(\\s*\\()?)`, 'g')),
  ];
  const [members, bare] = [uses.filter((use) => use[1]), uses.filter((use) => !use[1])];
  if (members.some((member) => !member[2] || bare.some((use) => use[2]))) return text;
  const ends = bare.map(({ index }) => index + name.length);
  return [0, ...ends].map((from, at) => text.slice(from, ends[at])).join(MARK);
}

export function withOwnNames(message: string): string {
  return message.replace(/(\w)\$/g, '$1');
}
