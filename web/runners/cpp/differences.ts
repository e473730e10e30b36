/** Where Clang for WebAssembly differs from the judge's GCC. None of it is a student's bug. */

/** Names that only GCC, its library or a real operating system has. */
const GNU_ONLY =
  /\b(ext\/\w|tr[12]\/\w|bits\/\w|sys\/\w|\w*intrin\.h|__gnu_\w+|__gcd|__lg|__float128|__builtin_\w+|_Find_(first|next)|[gs]etrlimit|pthread_\w+|__cxa_\w+)[\w./+]*/;
/** What GCC accepts beyond the standard, in Clang's words. */
const GNU_SYNTAX =
  /variable-sized object may not be initialized|variably modified type|variable length array|invalid (input|output) constraint|not supported (on|for) (this|the current) target|WASI lacks/;

/** A sentence about the first error, if that is our compiler's limit. */
export function gnuExtension(output: string): string | undefined {
  const [, line, message = ''] = /^(?:solution\.c(?:pp)?:(\d+))?.*?error: (.*)/m.exec(output) ?? [];
  const name = GNU_ONLY.exec(message)?.[0];
  // A misspelt <bits/stdc++.h> is the student's own.
  if (name?.startsWith('bits/s')) return undefined;
  const what = name ?? (GNU_SYNTAX.test(message) && `“${message}”`);
  if (!what) return undefined;
  return `${line ? `Line ${line}` : 'Your program'} needs a GNU extension that our compiler lacks: ${what}.`;
}

export const NARROW_LONG =
  'Your program needs a 64-bit long. The judge has one, but our compiler’s has 32 bits.';

const TOKENS =
  /\/\/.*|\/\*[\s\S]*?\*\/|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|\blong\s+(?:long|double)\b|\b(?:long|U?LONG_M(?:AX|IN))\b|(?<![\w.])(?:0x[\da-fA-F]+|\d+)[uU]?[lL][uU]?\b/g;

/** The same program with the judge's 64-bit `long`, to see whether that is all that it lacks. */
export function widened(source: string): string {
  return source.replace(TOKENS, (token) => {
    if (token === 'long') return 'long long';
    if (token.startsWith('"')) return token.replace(/(%\d*)l([diux])/g, '$1ll$2');
    if (/^\d/.test(token)) return token.replace(/l/i, '$&$&');
    return /^U?LONG/.test(token) ? token.replace('LONG', 'LLONG') : token;
  });
}
