/**
 * Compiles C and C++ in each way that a student could choose on the judge, until one works. C++ is
 * tried as C++17 and then as C++11. C is tried as C and then as C++. If the compiler does not know
 * a standard name, its header is added, so that the logic can be checked in spite of the error.
 */
import { listed } from '../../../messages/words.js';
import type { CompileError, Source, Warning } from '../language.js';
import { withoutQuotedSource } from '../traces.js';
import { missingReturn, mixedInput } from './warnings.js';

export type Standard = 'c++17' | 'c++11';
export type Dialect = Standard | 'c';

/** For a compile that met a limit of time, memory or size. This is the usual cause. */
export const LARGE_ARRAY_ADVICE =
  'Does a very large array have first values, as in int big[75000000] = {1}? The compiler must then write out all of it. Leave the values out, and set them in main.';

/** What students use from each header. */
const NAMES: Readonly<Record<string, string>> = {
  array: 'array',
  vector: 'vector',
  string: 'string to_string stoi getline',
  set: 'set multiset',
  map: 'map multimap',
  unordered_set: 'unordered_set',
  unordered_map: 'unordered_map',
  queue: 'queue priority_queue',
  deque: 'deque',
  stack: 'stack',
  list: 'list',
  bitset: 'bitset',
  tuple: 'tuple tie make_tuple',
  utility: 'pair make_pair',
  functional: 'function',
  algorithm: 'sort reverse count find fill copy unique min_element max_element lower_bound',
  numeric: 'accumulate iota',
  iostream: 'cin cout cerr endl',
  fstream: 'ifstream ofstream fstream',
  sstream: 'stringstream istringstream ostringstream',
  iomanip: 'setw setprecision',
  limits: 'numeric_limits',
  cassert: 'assert',
  cctype: 'isdigit isalpha',
  climits: 'INT_MAX INT_MIN LLONG_MAX',
  cmath: 'pow sqrt floor',
  cstdint: 'uint8_t uint16_t uint32_t uint64_t int64_t',
  cstdio: 'printf scanf freopen puts getchar',
  cstdlib: 'exit malloc',
  cstring: 'memset memcpy memcmp strcmp strcpy strlen',
};

/** The part of GCC's bits/stdc++.h that most programs need. */
export const COMMON_HEADERS = [
  ...Object.keys(NAMES),
  ...'chrono cfloat cinttypes complex ctime forward_list iterator memory optional random stdexcept string_view type_traits valarray variant'.split(
    ' ',
  ),
];

/**
 * The rest of that header is slow to compile. Each is listed with the names that show a need of it.
 */
export const RARE_HEADERS: Readonly<Record<string, RegExp>> = {
  any: /\bany(_cast)?\b/,
  atomic: /\batomic/,
  cfenv: /\bFE_/,
  charconv: /\b(to|from)_chars\b/,
  condition_variable: /\bcondition_variable\b/,
  csignal: /\bSIG[A-Z]+\b/,
  cstdarg: /\bva_list\b/,
  future: /\b(async|future|promise)\b/,
  mutex: /\bmutex\b/,
  regex: /regex|\b[sc]match\b/,
  thread: /\b(this_|p)?thread/,
  typeindex: /\btype_index\b/,
};

export function includeLines(headers: readonly string[]): string {
  return headers.map((header) => `#include <${header}>\n`).join('');
}

/** Our bits/stdc++.h, for compilers that lack GCC's. */
export const BITS_STDCPP = includeLines([...COMMON_HEADERS, ...Object.keys(RARE_HEADERS)]);

const MISSING =
  /(?:['‘](?:std::)?(\w+)['’] (?:was not declared|is not a member|does not name|in namespace)|(?:undeclared identifier|no (?:template|member|type) named|unknown type name) '(\w+)'|(?:incomplete type|undefined template|aggregate|variable) ['‘](?:const |struct )?std::(?:basic_)?(\w+)|std::(\w+)<.* has incomplete type)/;

/** The header of the first name that the compiler did not know. */
export function missingHeader(said: string): string | undefined {
  const output = withoutQuotedSource(said);
  const first = /error: .*/.exec(output)?.[0] ?? '';
  // If the unknown type is a parameter's, GCC names it only in a note.
  const noted = /incomplete type[\s\S]*?declaration of ['‘]\w+ std::(\w+)/.exec(
    output.split('error: ')[1] ?? '',
  );
  const name = MISSING.exec(first)?.slice(1).find(Boolean) ?? noted?.[1] ?? '';
  const suggested = /#include <(\w+)>/.exec(
    output
      .split(/error: /)[1]
      ?.match(/note: .*/g)
      ?.join() ?? '',
  );
  return (
    Object.keys(NAMES).find((header) => NAMES[header]?.split(' ').includes(name)) ?? suggested?.[1]
  );
}

export interface Compilation {
  /** The last call of `compile` made something to run. */
  readonly compiled: boolean;
  readonly warnings: readonly Warning[];
  /** Why it does not compile as it stands. */
  readonly compileError?: CompileError | undefined;
}

/** One run of a compiler. */
export interface CompilerResult {
  /** All that it said, warnings included. */
  readonly output: string;
  /** Absent if it made something to run. */
  readonly error: CompileError | undefined;
}

/** `headers` are to be read before the source. */
export type Compile = (dialect: Dialect, headers: readonly string[]) => Promise<CompilerResult>;

const CHOOSE_CPP: Warning = {
  code: 'choose-cpp',
  message: 'Choose C++ when you submit. It does not compile as C.',
};

export async function compileCOrCpp(source: Source, compile: Compile): Promise<Compilation> {
  if (source.language === 'cpp') return compileCpp(source, compile);
  const { error } = await compile('c', []);
  if (!error) return { compiled: true, warnings: [] };
  const cpp = await compileCpp(source, compile);
  // If both refuse it, the language that got further is more likely the one that was meant.
  const reached = ({ fault }: CompileError): number => fault?.line ?? Number.POSITIVE_INFINITY;
  if (cpp.compileError && reached(cpp.compileError) <= reached(error))
    return { compiled: false, warnings: [], compileError: error };
  return cpp.compiled ? { ...cpp, warnings: [CHOOSE_CPP, ...cpp.warnings] } : cpp;
}

async function compileCpp(source: Source, compile: Compile): Promise<Compilation> {
  const headers: string[] = [];
  let compileError: CompileError | undefined;
  for (;;) {
    const modern = await compile('c++17', [...headers]);
    const last = modern.error ? await compile('c++11', [...headers]) : modern;
    if (!last.error) {
      const slips = [...missingReturn(last.output, source), ...mixedInput(source)];
      return {
        compiled: true,
        warnings: [...advice(headers, modern.error), ...slips],
        compileError,
      };
    }
    compileError ??= modern.error;
    const header = [modern, last]
      .map(({ output }) => missingHeader(output))
      .find((name) => name && !headers.includes(name));
    if (!header) return { compiled: false, warnings: [], compileError };
    headers.push(header);
  }
}

function advice(headers: readonly string[], modern: CompileError | undefined): Warning[] {
  const includes = listed(headers.map((header) => `#include <${header}>`));
  const { line, message } = modern?.fault ?? {};
  const warnings: (Warning | false | undefined)[] = [
    headers.length > 0 && {
      code: 'missing-header',
      message: `It compiles only with ${includes} added, so that was added for this check.`,
    },
    modern && {
      code: 'choose-cpp11',
      message: `Choose C++11 when you submit. It does not compile as C++17${line ? ` (line ${line}: ${message})` : ''}.`,
    },
  ];
  return warnings.filter((warning) => !!warning);
}
