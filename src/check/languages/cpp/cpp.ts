/** C and C++: how to tell them apart, and what their compilers' first error means. */
import type { Fault, Language, Source } from '../language.js';
import { firstError } from '../traces.js';
import { missingHeader } from './compiling.js';
import { sanitizerFault } from './sanitizers.js';

/** Most of these match only at the start of a line, so that words in a comment do not count. */
const ANY_HEADER = /^[ \t]*#\s*include\s*[<"]/m;
const CPP_HEADER = /^[ \t]*(#\s*include\s*[<"](bits\/|\w+>)|using\s+namespace\b)/m;
/** These mean C++, even in a program that includes only C's headers. */
const ONLY_CPP =
  /\bstd::|\w::\w|^[ \t]*(template\s*<|class\s+\w+\s*\{)|\bnew\s+\w+\s*\[|\b(int|char|auto)\s*&\s*\w+\s*[,):=]/m;
/** A struct that is used by its bare name. C would need the word `struct` there, or a typedef. */
const BARE_STRUCT = /^[ \t]*struct\s+(\w+)\s*\{[\s\S]*^[ \t]*\1\s+\w/m;
const C_BOOL = /stdbool\.h|\btypedef\b.*\bbool\b|#\s*define\s+bool\b/;

function needsCpp(text: string): boolean {
  const borrowsBool = /^[ \t]*(static\s+)?bool\b/m.test(text) && !C_BOOL.test(text);
  const namesStruct = BARE_STRUCT.test(text) && !text.includes('typedef');
  return borrowsBool || namesStruct || ONLY_CPP.test(text);
}

/** As GNU's linker, LLVM's, Apple's and MinGW's say it. */
const NO_MAIN = /undefined (reference to .(Win)?main\b|symbol: main$)|"_main", referenced from/im;

function errorInC(output: string, source: Source): Fault | undefined {
  const fault = firstError(output, source);
  return !fault?.line && NO_MAIN.test(output)
    ? { message: 'there is no main function. A program starts at int main(), so it needs one.' }
    : fault;
}

export const C: Language = {
  name: 'C',
  endings: ['.c'],
  seconds: 2,
  boardLine: 'fprintf(stderr, "board %d\\n", board);',
  gridAdvice:
    'If your board is an array, print the word once, and then its nine squares in a loop.',
  lettersLine:
    'printf("board "); for (int i = 0, b = board; i < 9; i++, b /= 3) putchar(".MO"[b % 3]); puts("");',
  recognises: (text) => ANY_HEADER.test(text),
  compilerFault: errorInC,
  runFault: sanitizerFault,
};

/** Asks about a missing header, of which a compiler may say no more than "incomplete type". */
function errorInCpp(output: string, source: Source): Fault | undefined {
  const [fault, header] = [errorInC(output, source), missingHeader(output)];
  const lacking =
    header &&
    !new RegExp(`#\\s*include\\s*[<"](${header}|bits/stdc\\+\\+\\.h)[>"]`).test(source.text);
  return fault && lacking
    ? { ...fault, message: `${fault.message}. Is #include <${header}> missing?` }
    : fault;
}

export const CPP: Language = {
  ...C,
  name: 'C++',
  endings: ['.cpp', '.cc', '.cxx', '.c++'],
  boardLine: 'cerr << "board " << board << "\\n";',
  gridAdvice: `${C.gridAdvice} cerr needs #include <iostream>.`,
  lettersLine:
    'cerr << "board "; for (int i = 0, b = board; i < 9; i++, b /= 3) cerr << ".MO"[b % 3]; cerr << "\\n";',
  recognises: (text) => CPP_HEADER.test(text) || (ANY_HEADER.test(text) && needsCpp(text)),
  compilerFault: errorInCpp,
};
