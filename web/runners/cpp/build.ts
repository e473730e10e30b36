/** Compiles a C or C++ program with the result that the judge's GCC would have, or names our limit. */
import { type Compilation, compileCpp } from '../../../src/check/languages/cpp/compiling.js';
import type { CompileError, Warning } from '../../../src/check/languages/language.js';
import { compileErrorOf } from '../../../src/check/languages/languages.js';
import { OurLimit, type Task } from '../checker/toolchain.js';
import { adapted, mended, widened } from './adapt.js';
import { compile, startClang } from './clang.js';
import type { Compiled } from './clang-worker.js';
import type { Dialect, Draft } from './command.js';
import { borrowedArray, compilerLimit, withGccErrors } from './differences.js';
import { withOwnNames } from './library-names.js';

export interface Build extends Omit<Compilation, 'compiled'> {
  /** Absent if it did not compile, even with our help. */
  readonly bytes: Uint8Array<ArrayBuffer> | undefined;
}

const CHOOSE_CPP: Warning = {
  code: 'choose-cpp11',
  message: 'Choose C++ when you submit. It does not compile as C.',
};

/** C++11 lacks some names and allows some old forms. It would refuse these errors just the same. */
const SAME_IN_CPP11 =
  /^(expected |use of undeclared|no member named|unknown type|no template named)/;

async function compileMending(task: Task, draft: Draft): Promise<Compiled> {
  const { output: said, made } = await compile(task, draft);
  const output = withGccErrors(said);
  const next = mended(draft, output);
  if (next) return compileMending(task, next);
  return { output: withOwnNames(output), made: /\berror: /.test(output) ? undefined : made };
}

async function compileAs(task: Task, dialect: Dialect, headers: string[]): Promise<Compiled> {
  const { text } = task.source;
  const attempt = (text: string): Promise<Compiled> =>
    compileMending(task, adapted({ dialect, text, headers }));
  const wide = await attempt(widened(text));
  if (wide.made || widened(text) === text) return wide;
  const narrow = await attempt(text);
  if (!narrow.made) return narrow;
  throw new OurLimit(
    'Your program needs a long of 64 bits. The judge has one, but our compiler’s has 32 bits.',
  );
}

export async function build(task: Task): Promise<Build> {
  const { source, tell } = task;
  let bytes: Build['bytes'];
  let last: CompileError | undefined;
  async function attempt(
    dialect: Dialect,
    headers: string[] = [],
  ): Promise<CompileError | undefined> {
    if (dialect === 'c++11' && SAME_IN_CPP11.test(last?.fault?.message ?? '')) return last;
    tell(last ? 'Compiling again' : 'Compiling');
    const { output, made } = await compileAs(task, dialect, headers);
    bytes = made;
    if (made) return undefined;
    // The first choice of language decides. Another may well have errors of its own.
    const firstChoice = dialect === (source.language === 'c' ? 'c' : 'c++17');
    const limit = firstChoice && compilerLimit(output, source.text);
    if (limit) throw new OurLimit(limit);
    last = compileErrorOf(output, source);
    return last;
  }

  await startClang(task);
  if (source.language === 'cpp') {
    const { warnings, compileError } = await compileCpp(attempt);
    return { bytes, compileError, warnings: [...warnings, ...borrowedArray(source.text)] };
  }
  const compileError = await attempt('c');
  // C++ with only C's headers can look just like C.
  if (compileError && !(await attempt('c++17'))) return { bytes, warnings: [CHOOSE_CPP] };
  return { bytes, compileError, warnings: [] };
}
