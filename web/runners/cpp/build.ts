/**
 * Compiles a C or C++ program with the result that the judge's GCC would have, or names our limit.
 * The source is adapted first, and then mended for as long as Clang complains of something that GCC
 * allows. An error that remains is the student's, unless it is about something that only GCC has.
 */
import {
  type Compilation,
  type CompilerResult,
  compileCOrCpp,
  type Dialect,
} from '../../../src/check/languages/cpp/compiling.js';
import { compileErrorOf } from '../../../src/check/languages/languages.js';
import { OurLimit, type Task } from '../checker/toolchain.js';
import { adapted, mended, widened } from './adapt.js';
import { compile, startClang } from './clang.js';
import type { CompilerInput } from './command.js';
import { errorsIn, withoutWarnings } from './diagnostics.js';
import { borrowedArray, compilerLimit, withGccErrors } from './differences.js';
import { formatLimit, withFittingFormats } from './formats.js';
import { withOwnNames } from './library-names.js';
import type { Compiled } from './llvm.js';

export interface WasmBuild extends Omit<Compilation, 'compiled'> {
  /** Absent if it did not compile, even with our help. */
  readonly bytes: Uint8Array<ArrayBuffer> | undefined;
}

/** C++11 lacks some names and allows some old forms. It would refuse these errors just the same. */
const SAME_IN_CPP11 =
  /^(expected |use of undeclared|no member named|unknown type|no template named|there is no main|character \d)/;

async function compileMending(
  task: Task,
  input: CompilerInput,
): Promise<[Compiled, CompilerInput]> {
  const { output: said, made } = await compile(task, input);
  const output = withGccErrors(said);
  const next = mended(input, output);
  if (next) return compileMending(task, next);
  return [{ output, made: errorsIn(output).length > 0 ? undefined : made }, input];
}

async function compileAs(
  task: Task,
  dialect: Dialect,
  headers: readonly string[],
): Promise<Compiled> {
  const { text } = task.source;
  const [wide, input] = await compileMending(
    task,
    adapted({ dialect, text: widened(text), headers }),
  );
  if (wide.made) {
    const fitted = withFittingFormats(input.text, wide.output);
    const compiled = fitted === input.text ? wide : await compile(task, { ...input, text: fitted });
    const limit = formatLimit(compiled.output);
    if (limit) throw new OurLimit(limit);
    return compiled;
  }
  if (widened(text) === text) return wide;
  // The error may be of our own making, so the student is shown only an error of the real text.
  const [narrow] = await compileMending(task, adapted({ dialect, text, headers }));
  if (!narrow.made) return narrow;
  throw new OurLimit(
    'Your program needs a long of 64 bits. The judge has one, but our compiler’s has 32 bits.',
  );
}

export async function build(task: Task): Promise<WasmBuild> {
  const { source, tell } = task;
  let bytes: WasmBuild['bytes'];
  let last: CompilerResult | undefined;

  function refuseIfOurLimit(output: string): void {
    const limit = compilerLimit(output, source.text);
    if (limit) throw new OurLimit(limit);
  }

  async function attempt(dialect: Dialect, headers: readonly string[]): Promise<CompilerResult> {
    if (last && dialect === 'c++11' && SAME_IN_CPP11.test(last.error?.fault?.message ?? ''))
      return last;
    tell(last ? 'Compiling again' : 'Compiling');
    const { output: said, made } = await compileAs(task, dialect, headers);
    const output = withOwnNames(made ? said : withoutWarnings(said));
    // Only the first choice of language counts here, because another may have errors of its own.
    if (dialect === (source.language === 'c' ? 'c' : 'c++17')) refuseIfOurLimit(output);
    bytes = made;
    last = { output, error: made ? undefined : compileErrorOf(output, source) };
    return last;
  }

  await startClang(task);
  const { warnings, compileError } = await compileCOrCpp(source, attempt);
  if (compileError) refuseIfOurLimit(compileError.output);
  const borrowed = source.language === 'cpp' ? borrowedArray(source.text) : [];
  return { bytes, compileError, warnings: [...warnings, ...borrowed] };
}
