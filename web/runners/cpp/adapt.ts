/**
 * Turns what GCC accepts into what our Clang does. A change is made beforehand only if it keeps the
 * meaning: `long` gets its 64 bits, `main` its type, and a name a mark. Strings are never touched.
 * Any other change waits until Clang complains of that very thing. No change moves a line.
 */
import { RARE_HEADERS } from '../../../src/check/languages/cpp/compiling.js';
import { codeOnly } from '../../../src/check/languages/source.js';
import { withoutQuotedSource } from '../../../src/check/languages/traces.js';
import type { CompilerInput } from './command.js';
import { headersOf, marked, namesBeyond } from './library-names.js';

const LONG_TOKENS =
  /\/\/.*|\/\*[\s\S]*?\*\/|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|\blong\s+(?:long|double)\b|\w+\((?:unsigned )?long \w+\)|\b(?:u?long|U?LONG_M(?:AX|IN)|(?:s|str|a)tou?l|to_ulong|labs|__builtin_(?:popcount|clz|ctz|ffs|parity)l)\b|(?<![\w.])(?:0x[\da-fA-F]+|\d+)[uU]?[lL][uU]?\b/g;

/** The judge's `long` has 64 bits. Ours has 32, so each becomes a `long long`, and formats.ts follows. */
export function widened(text: string): string {
  return text.replace(LONG_TOKENS, (token) => {
    if (/^["'/]|^long\s/.test(token)) return token;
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

/** GCC lets `main` have no type. We write `signed`, because `int` may be a macro for `long long`. */
function withTypedMain(text: string): string {
  const untyped = /(^|[;}]|^[ \t]*#.*\n)\s*(?=main\s*\([^;{]*\{)/gm;
  const code = codeOnly(text);
  const found = [...code.matchAll(untyped)].find(
    ({ 0: lead, index }) => lead.trim() || code.slice(0, index).trim() === '',
  );
  const at = found && found.index + found[0].length;
  return at === undefined ? text : `${text.slice(0, at)}signed ${text.slice(at)}`;
}

/** The changes that are made before compiling. */
export function adapted(input: CompilerInput): CompilerInput {
  if (input.dialect === 'c') return input;
  const included = [...headersOf(input.text), ...input.headers];
  const code = codeOnly(input.text);
  const rare = included.some((header) => header.startsWith('bits/'))
    ? Object.keys(RARE_HEADERS).filter((header) => RARE_HEADERS[header]?.test(code))
    : [];
  const text = [...namesBeyond(included).keys()].reduce(marked, withTypedMain(input.text));
  return { ...input, text, headers: [...input.headers, ...rare] };
}

type Mend = (input: CompilerInput, found: string) => Partial<CompilerInput>;

/** `line` is as the compiler counts it, which is from after any lines that a mend put in front. */
export function inLine(text: string, line: number, change: (code: string) => string): string {
  const lines = text.split('\n');
  const wanted = lines.lastIndexOf('#line 1') + line;
  return lines.map((code, at) => (at === wanted ? change(code) : code)).join('\n');
}

/** One declaration of numbers, for which zero bytes are the value 0. */
const PLAIN_DECLARATION =
  /(?<=(?:^|[;{}])\s*)(?:unsigned|int|bool|char|short|long|ll|float|double)\s[^;"']*;/g;
const ZEROED_ARRAY = /(\w+)((?:\s*\[[^\]]+\])+)\s*=?\s*\{+\s*(?:0|false)?\s*\}+/g;
const POWER = /\b(?:std::)?pow *\( *(\d+)(?:\.0?)? *, *(\d+)(?:\.0?)? *\)/g;
const OWN_POW = /\b(?!return|else)\w+\s+pow\s*\(/;

/** Writes out each power of two whole numbers, unless `pow` is the student's own function. */
function withPowersWorkedOut(text: string): string {
  const code = codeOnly(text);
  if (OWN_POW.test(code.replace(/#\s*define\s+(?!pow\b)\w+/g, ''))) return text;
  return text.replace(POWER, (call, base, power, at) =>
    code.startsWith(call, at) && Number.isSafeInteger(base ** power) ? `${base ** power}.0` : call,
  );
}

/** Each complaint of the compiler or the linker, with its mend. */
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
  // `int a[n] = {0}`. A new name in the same declaration clears it, as a statement may not fit there.
  [
    /\.cpp:(\d+):\d+: error: variable-sized object may not be initialized/g,
    ({ text }, line) => ({
      text: inLine(text, Number(line), (code) =>
        code.replace(PLAIN_DECLARATION, (declaration) =>
          declaration.replace(
            ZEROED_ARRAY,
            '$1$2, *__cleared_$1 = (__builtin_memset($1, 0, sizeof $1), nullptr)',
          ),
        ),
      ),
    }),
  ],
  // GCC works out a power while it compiles, so an array can be pow(3, 9) long.
  [
    /error: .*(variable length array|constant expression)/g,
    ({ text }) => ({ text: withPowersWorkedOut(text) }),
  ],
];

/** Another input to try, if Clang complained of something that GCC allows. */
export function mended(input: CompilerInput, output: string): CompilerInput | undefined {
  let next = input;
  for (const [complaint, mend] of MENDS)
    for (const [, found = ''] of withoutQuotedSource(output).matchAll(complaint))
      next = { ...next, ...mend(next, found) };
  return next.text === input.text && next.headers.length === input.headers.length
    ? undefined
    : next;
}
