/** Telling a program's language from its text. */
import type { Language } from '../../../src/diagnose/program.js';

export const LANGUAGE_NAMES: Readonly<Record<Language, string>> = {
  cpp: 'C++',
  c: 'C',
  java: 'Java',
  python: 'Python',
};

/** The first that matches decides. Most look at the start of a line, where prose in comments is not. */
const SIGNS: readonly [Language, RegExp][] = [
  ['cpp', /^[ \t]*(#\s*include\s*<(bits\/|\w+>)|using\s+namespace\b)/m],
  ['c', /^[ \t]*#\s*include\s*[<"]/m],
  [
    'java',
    /^[ \t]*(import\s+java\.|((public|static)\s+)+void\s+main\b|public\s+class\b)|main\(String/m,
  ],
  [
    'python',
    /^[ \t]*(def \w+\(|import \w[^;]*$|from \w+ import|print\(|while True:)|\binput\(\)[^;{}]*$/m,
  ],
  ['java', /\bSystem\.(in|out)\b/],
];
/** With only C's headers, these still mean C++. */
const ONLY_CPP =
  /\bstd::|\w::\w|^[ \t]*(template\s*<|class\s+\w+\s*\{)|\bnew\s+\w+\s*\[|\b(int|char|auto)\s*&\s*\w+\s*[,):=]/m;
/** C would need `struct` before the name, or a typedef. */
const BARE_STRUCT = /^[ \t]*struct\s+(\w+)\s*\{[\s\S]*^[ \t]*\1\s+\w/m;
const C_BOOL = /stdbool\.h|\btypedef\b.*\bbool\b|#\s*define\s+bool\b/;

export function recognise(source: string): Language | undefined {
  const language = SIGNS.find(([, sign]) => sign.test(source))?.[0];
  if (language !== 'c') return language;
  const borrowsBool = /^[ \t]*(static\s+)?bool\b/m.test(source) && !C_BOOL.test(source);
  const namesStruct = BARE_STRUCT.test(source) && !source.includes('typedef');
  return borrowsBool || namesStruct || ONLY_CPP.test(source) ? 'cpp' : 'c';
}

export function languageOfFile(name: string): Language | undefined {
  const ending = name.replace(/^.*\./, '').toLowerCase();
  const endings: Record<string, Language> = {
    c: 'c',
    cc: 'cpp',
    cpp: 'cpp',
    java: 'java',
    py: 'python',
  };
  return Object.hasOwn(endings, ending) ? endings[ending] : undefined;
}
