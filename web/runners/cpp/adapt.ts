/** Turns what GCC accepts into what our Clang does. No change alters the meaning, or moves a line. */
import { RARE_HEADERS } from '../../../src/check/languages/cpp/compiling.js';
import { codeOnly } from '../../../src/check/languages/source.js';
import type { Draft } from './command.js';
import { headersOf, marked, namesBeyond } from './library-names.js';

const LONG_TOKENS =
  /\/\/.*|\/\*[\s\S]*?\*\/|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|\blong\s+(?:long|double)\b|\w+\((?:unsigned )?long \w+\)|\b(?:u?long|U?LONG_M(?:AX|IN)|(?:s|str|a)tou?l|to_ulong|labs|__builtin_(?:popcount|clz|ctz|ffs|parity)l)\b|(?<![\w.])(?:0x[\da-fA-F]+|\d+)[uU]?[lL][uU]?\b/g;

/** The judge's `long` has 64 bits. Ours has 32, so each becomes a `long long`. */
export function widened(text: string): string {
  return text.replace(LONG_TOKENS, (token) => {
    if (token.startsWith('"')) return token.replace(/(%[-\d]*)l([diux])/g, '$1ll$2');
    if (/^['/]|^long\s/.test(token)) return token;
    // Debugging templates have one overload for each type, and two may not become the same.
    if (token.endsWith(')'))
      return text.includes(token.replace(/\blong .*/, 'long long '))
        ? token
        : token.replace(/\blong /, '$&$&');
    if (token.endsWith('long') && token !== 'to_ulong')
      return token === 'long' ? 'long long' : 'unsigned long long';
    return token.replace(/l(?!.*l)/i, '$&$&');
  });
}

/** GCC lets `main` have no type. `int` may be a macro. */
function withTypedMain(text: string): string {
  const untyped = /(^|[;}]|^[ \t]*#.*\n)\s*(?=main\s*\([^;{]*\{)/gm;
  const code = codeOnly(text);
  const found = [...code.matchAll(untyped)].find(
    ({ 0: lead, index }) => lead.trim() || code.slice(0, index).trim() === '',
  );
  const at = found && found.index + found[0].length;
  return at === undefined ? text : `${text.slice(0, at)}signed ${text.slice(at)}`;
}

/** What can be seen before compiling. */
export function adapted(draft: Draft): Draft {
  if (draft.dialect === 'c') return draft;
  const included = [...headersOf(draft.text), ...draft.headers];
  const code = codeOnly(draft.text);
  const rare = included.some((header) => header.startsWith('bits/'))
    ? Object.keys(RARE_HEADERS).filter((header) => RARE_HEADERS[header]?.test(code))
    : [];
  const text = [...namesBeyond(included).keys()].reduce(marked, withTypedMain(draft.text));
  return { ...draft, text, headers: [...draft.headers, ...rare] };
}

type Mend = (draft: Draft, found: string) => Partial<Draft>;

const inLine = (text: string, line: number, change: (code: string) => string): string =>
  text
    .split('\n')
    .map((code, at) => (at + 1 === line ? change(code) : code))
    .join('\n');

/** By what the compiler or the linker said. */
const MENDS: readonly [RegExp, Mend][] = [
  // A global with the name of a system call. Or, in C, such a call with no header to declare it.
  [
    /(?:duplicate symbol|symbol type mismatch|function signature mismatch): (?!main\b)(\w+)/g,
    ({ dialect, text, headers }, name) =>
      dialect !== 'c' ||
      new RegExp(`\\b(?!return|else)\\w+[\\s*]+${name}\\b|,\\s*${name}\\s*[[,;=]`).test(
        codeOnly(text),
      )
        ? { text: marked(text, name) }
        : { headers: [...new Set([...headers, 'stdio.h', 'stdlib.h', 'time.h'])] },
  ],
  // In C, a global with the name of a library function that no header has declared.
  [
    /\.c:.*redefinition of '(\w+)' as different kind(?!(?:.*\n){1,6}\/usr)/g,
    ({ text }, name) => ({ text: marked(text, name) }),
  ],
  // In C, a call before the function that it calls.
  [
    /conflicting types for '(\w+)'(?=(?:.*\n){1,4}.*previous implicit declaration)/g,
    ({ text }, name) =>
      new RegExp(`\\bvoid\\s+${name}\\b`).test(text) && !text.includes(`void ${name}();\n#line`)
        ? { text: `void ${name}();\n#line 1\n${text}` }
        : {},
  ],
  // `int a[n] = {0}`. Only one more name in the same declaration can do the clearing, in any place.
  [
    /\.cpp:(\d+):\d+: error: variable-sized object may not be initialized/g,
    ({ text }, line) => ({
      text: inLine(text, Number(line), (code) =>
        /<|string/.test(code)
          ? code
          : code.replace(
              /(\w+)((?:\s*\[[^\]]+\])+)\s*=?\s*\{+\s*(?:0|false)?\s*\}+/g,
              '$1$2, *__cleared_$1 = (__builtin_memset($1, 0, sizeof $1), nullptr)',
            ),
      ),
    }),
  ],
  // GCC works out a power while it compiles, so an array can be pow(3, 9) long.
  [
    /(variable length array|constant expression)/g,
    ({ text }) => ({
      text: text.replace(
        /\b(?:std::)?pow\s*\(\s*(\d+)(?:\.0?)?\s*,\s*(\d+)(?:\.0?)?\s*\)/g,
        (call, base, power) =>
          Number.isSafeInteger(base ** power) && !call.includes('\n') ? `${base ** power}.0` : call,
      ),
    }),
  ],
];

/** Another draft to try, if the compiler's complaints about this one are of a kind that GCC has not. */
export function mended(draft: Draft, output: string): Draft | undefined {
  let next = draft;
  for (const [complaint, mend] of MENDS)
    for (const [, found = ''] of output.matchAll(complaint))
      next = { ...next, ...mend(next, found) };
  return next.text === draft.text && next.headers.length === draft.headers.length
    ? undefined
    : next;
}
