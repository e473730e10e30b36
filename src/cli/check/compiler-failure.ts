/**
 * Tells a compiler that refused a program from one that could not do its work. The second is no
 * verdict on the student. It is known by a limit of ours that the compiler met, by the system's own
 * words for a full disk or a lack of memory, or by the compiler's stopping without naming an error.
 */
import type { Run } from '../../check/judge/run.js';
import { LARGE_ARRAY_ADVICE } from '../../check/languages/cpp/compiling.js';
import type { CompileError, LanguageId } from '../../check/languages/language.js';
import { JUDGE_MEGABYTES } from '../../check/languages/limits.js';
import { withoutQuotedSource } from '../../check/languages/traces.js';
import { UsageError } from '../terminal.js';
import { fullTemporaryFolder, isTemporaryFolderNearlyFull } from './scratch.js';

/** An array with a first value is stored whole, so a program's file may be as large as its memory. */
export const COMPILER_LIMITS = { seconds: 60, megabytes: 2048, fileBytes: JUDGE_MEGABYTES << 20 };

const FULL_DISK = /No space left on device|Disk quota exceeded/;
const LARGE_FILE = /File size limit exceeded|File too large/;
const NO_MEMORY =
  /out of memory allocating|memory exhausted|Cannot allocate memory|LLVM ERROR: out of/;
/** An error of the compiler's own begins with its name, and not with a place in the source. */
const BROKEN =
  /internal compiler error|cannot find -l|^(g?cc|[gc]\+\+|clang|cc1)[\w+-]*: (fatal )?error: (?!linker command)/m;

function limitMet({ ending, status }: Run, said: string): string | undefined {
  const { seconds, megabytes, fileBytes } = COMPILER_LIMITS;
  if (ending === 'timeout' || ending === 'stalled')
    return `Compiling did not end within our limit of ${seconds} s.`;
  if (ending === 'memory' || ending === 'stack')
    return `Compiling needed more than our limit of ${megabytes} MB of memory.`;
  if (NO_MEMORY.test(said)) return 'The compiler ran out of memory.';
  return status === 'signal SIGXFSZ' || LARGE_FILE.test(said)
    ? `Compiling made a file that is over our limit of ${fileBytes >> 20} MB.`
    : undefined;
}

/** For a run of a compiler that made nothing. Undefined if the program is to blame. */
export function compilerFailure(
  run: Run,
  { output, fault }: CompileError,
  language: LanguageId,
): UsageError | undefined {
  const said = withoutQuotedSource(output);
  if (FULL_DISK.test(said)) return fullTemporaryFolder();
  const limit = limitMet(run, said);
  const isNative = language === 'c' || language === 'cpp';
  if (limit) return new UsageError(isNative ? `${limit} ${LARGE_ARRAY_ADVICE}` : limit);
  if (fault && !BROKEN.test(said)) return undefined;
  // What the compiler says is kept on that disk too, so it may have been lost.
  if (isTemporaryFolderNearlyFull()) return fullTemporaryFolder();
  return new UsageError(
    `The compiler stopped with ${run.status}, and named no error in the program.`,
    said,
  );
}
