/** The checker's hold on the worker that runs Clang. */
import { LARGE_ARRAY_ADVICE } from '../../../src/check/languages/cpp/compiling.js';
import {
  type Context,
  compileDeadline,
  loadDeadline,
  OurLimit,
  type Task,
} from '../checker/toolchain.js';
import { type Remote, startWorker } from '../remote.js';
import type { ClangFunctions } from './clang-worker.js';
import { type CompilerInput, command } from './command.js';
import type { Compiled } from './llvm.js';
import { precompiledFor, withPrecompiled } from './precompiled.js';

const USUAL_START_SECONDS = 2;

let clang: Remote<ClangFunctions> | undefined;

export async function startClang({
  download,
  signal,
  tell,
}: Context): Promise<Remote<ClangFunctions>> {
  if (clang && !clang.ended) return clang;
  tell('Starting the compiler', USUAL_START_SECONDS);
  clang = await startWorker<ClangFunctions>(download, 'clang');
  await clang.call(({ load }) => load(download), signal, loadDeadline());
  return clang;
}

export async function compile(task: Task, input: CompilerInput): Promise<Compiled> {
  const plain = command(task.source.file, input);
  const header = input.dialect === 'c++17' ? precompiledFor(input.text) : undefined;
  const chosen =
    header && task.download.files[header.file] ? withPrecompiled(plain, header) : plain;
  const started = await startClang(task);
  const deadline = compileDeadline(LARGE_ARRAY_ADVICE);
  const compiled = await started.call(({ compile }) => compile(chosen), task.signal, deadline);
  if (!compiled.tooLarge) return compiled;
  // Only ending the worker gives its memory back at once.
  started.end();
  throw new OurLimit(`The compiled program is too large for a browser. ${LARGE_ARRAY_ADVICE}`);
}
