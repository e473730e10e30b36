/**
 * Where Clang for WebAssembly and the judge's GCC disagree about whether a program compiles. Clang's
 * first error decides. The source is read only to withhold a verdict when that error may be ours.
 */
import type { Warning } from '../../../src/check/languages/language.js';
import { codeOnly } from '../../../src/check/languages/source.js';
import { withoutQuotedSource } from '../../../src/check/languages/traces.js';
import { errorsIn } from './diagnostics.js';
import { headersOf, namesBeyond } from './library-names.js';

/** Names that only GCC, its library or a real operating system has. */
const GNU_ONLY =
  /\b(ext\/\w|tr[12]\/\w|bits\/(?!s)\w|sys\/\w|\w*intrin\.h|(execinfo|ucontext|cxxabi)\.h|__gnu_\w+|__(float128|detail|cxx11|debug|popcount|countr_zero)|__builtin_(ia32|cpu)\w+|_Unchecked_\w+|pthread_\w+|__cxa_\w+|char_traits|(fread|fwrite|fgets)_unlocked)[\w./+]*/;
/** What GCC accepts beyond the standard, in Clang's words. */
const GNU_SYNTAX =
  /character too large for enclosing|variable-sized object may not be initialized|variably modified type|fields must have a constant size|'auto' not allowed in function prototype|invalid (input|output) constraint|unknown register name|invalid instruction|not supported (on|for) (this|the current) target|only meant to be used on x86|WASI|Setjmp|undefined symbol: (fork|dup2?|pipe|popen|tmpfile|alarm)$/;

/** These are matched against the error and its notes. */
const NOTED: readonly [RegExp, string][] = [
  [
    /undefined symbol: int main|parameter of 'main' .* must be of type/,
    'has a main that our compiler cannot start. Write int main(), with nothing in the brackets',
  ],
  [
    /conflicting types .*\((?=.*'(unsigned )?long')(?=.*long long')/,
    'mixes two types that have the same size on the judge, and not with our compiler',
  ],
  [
    /std::__less<(?![\s\S]*std::less<)[\s\S]*(not marked const|would lose const)/,
    'sorts with an operator< that is not const. GCC allows that, and our compiler does not',
  ],
];
const MATHS = /\b(pow|sqrt|log|log2|ceil|floor|round|abs|strlen)\s*\(/;
const NOT_CONSTANT = /variable length array|constant expression/;

/** A sentence about the first error, if that is our compiler's limit. */
export function compilerLimit(output: string, text: string): string | undefined {
  const first = withoutQuotedSource(errorsIn(output)[0] ?? '');
  const message = /error: (.*)/.exec(first)?.[1] ?? '';
  const line = /^solution\.c(?:pp)?:(\d+)/m.exec(first)?.[1];
  const place = line ? `Line ${line}` : 'Your program';
  const extension = GNU_ONLY.exec(message)?.[0] ?? (GNU_SYNTAX.test(message) && `“${message}”`);
  if (extension) return `${place} needs a GNU extension that our compiler lacks: ${extension}.`;

  const code = codeOnly(text);
  const worksOut = code.split('\n').some((line) => /\bconst|\[/.test(line) && MATHS.test(line));
  const clash = /(?:reference to|redefinition of) '(\w+)'/.exec(message)?.[1] ?? '';
  const nests = /function definition is not allowed/.test(message) && /\.c:/.test(first);
  const reason =
    NOTED.find(([evidence]) => evidence.test(first))?.[1] ??
    ((NOT_CONSTANT.test(message) &&
      worksOut &&
      'may need a sum that GCC works out as it compiles, and our compiler does not') ||
      (first.includes('/usr/include') &&
        namesBeyond(headersOf(text)).has(clash) &&
        `has the name ${clash}, which our library uses and the judge's does not`) ||
      (nests &&
        code.split('{').length === code.split('}').length &&
        'has a function inside a function, which only GCC allows'));
  return reason ? `${place} ${reason}.` : undefined;
}

/**
 * The linker puts a trap in the place of a missing `int main`, so this gives the error that it would
 * have given. A main of another form, such as C's `void main()`, is defined under another name.
 */
function missingMain(output: string): string {
  if (!/^<internal>: definition of undefined_weak:main$/m.test(output)) return '';
  const name = /^\S+: definition of main$/m.test(output) ? 'int main()' : 'main';
  return `wasm-ld: error: undefined symbol: ${name}\n`;
}

/**
 * Adds the errors that GCC would give and Clang does not. GCC only warns when a variable is narrowed
 * in braces, but it refuses a constant that does not fit.
 */
export function withGccErrors(output: string): string {
  const narrowing =
    /^(solution.*:(\d+): )warning: (.*cannot be narrowed.*) \[.*\n(.*?\| (.*)\n(?:.*\|.*\n)*)(?:.*note: insert.*\n(?:.*\|.*\n)*)?/gm;
  const narrowed = output.replace(narrowing, (_, place, column, message, excerpt, code) => {
    const literal =
      /^type '(double|float)'/.test(message) &&
      /^-?[\d.]+(e\d+)?\s*[,}]/.test(code.slice(column - 1));
    return literal || message.startsWith('constant') ? `${place}error: ${message}\n${excerpt}` : '';
  });
  return narrowed + missingMain(output);
}

/** <map> and <tuple> bring `array` with them in GCC 7.5 and in our library, but not in later GCCs. */
export function borrowedArray(text: string): Warning[] {
  const headers = headersOf(text);
  const lent = !headers.some((header) => /^(array|functional|bits\/.*)$/.test(header));
  const message = 'It uses array without #include <array>. Some compilers refuse that, so add it.';
  const uses = /\barray\s*</.test(codeOnly(text));
  return uses && lent && !namesBeyond(headers).has('array')
    ? [{ code: 'missing-header', message }]
    : [];
}
