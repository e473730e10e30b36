/** The checker's hold on Clang, and on the precompiled header that makes later compiles quick. */
import type { Download } from '../checker/download.js';
import type { Task } from '../checker/toolchain.js';
import { Remote } from '../remote.js';
import type { ClangFunctions, Compiled } from './clang-worker.js';
import { command, type Draft, PRECOMPILE } from './command.js';

/** Anything but a pragma or another header before it might change what that header means. */
const BEGINS_WITH_EVERYTHING =
  /^(\s|\/\/.*\n|\/\*([^*]|\*(?!\/))*\*\/|#\s*(pragma|include\s*<).*\n)*#\s*include\s*[<"]bits\/stdc\+\+\.h/;

let clang: Remote<ClangFunctions> | undefined;
let precompiled: Uint8Array | undefined;
/** Set once a program could have used the header. */
let precompileFrom: Download | undefined;
let precompileBegun = false;

const newClang = (): Remote<ClangFunctions> => new Remote(new URL('clang.js', import.meta.url));

export async function startClang({
  download,
  signal,
  tell,
}: Task): Promise<Remote<ClangFunctions>> {
  if (clang && !clang.ended) return clang;
  tell('Starting the compiler');
  clang = newClang();
  await clang.call(({ load }) => load(download), signal);
  return clang;
}

export async function compile(task: Task, draft: Draft): Promise<Compiled> {
  const fits = draft.dialect === 'c++17' && BEGINS_WITH_EVERYTHING.test(draft.text);
  if (fits) precompileFrom = task.download;
  const job = command(task.source.file, draft, fits ? precompiled : undefined);
  return (await startClang(task)).call((functions) => functions.compile(job), task.signal);
}

/** It has a worker of its own, so that no check waits for it. */
async function precompile(download: Download): Promise<void> {
  const spare = newClang();
  await spare.call(({ load }) => load(download));
  precompiled = (await spare.call((functions) => functions.compile(PRECOMPILE))).made;
  spare.end();
}

/** For the time in which the student reads a report. If it fails, compiling is only slower. */
export function precompileOnce(): void {
  if (!precompileFrom || precompileBegun) return;
  precompileBegun = true;
  precompile(precompileFrom).catch(console.warn);
}
