/** Where Python in a browser differs from the judge's. None of it is a student's bug. */
import type { Run } from '../../../src/check/judge/run.js';
import type { Source } from '../../../src/check/languages/language.js';
import { JUDGE_MEGABYTES } from '../../../src/check/languages/limits.js';
import { PYTHON } from '../../../src/check/languages/python/python.js';

/** Objects are about twice as large on the judge, so more than this may be over its limit. */
const SAFE_MEGABYTES = 150;

/** These are matched against the exception's type and message, and not against the traceback. */
const LIMITS: readonly [error: RegExp, reason: string][] = [
  [
    /^OverflowError: .*(C (unsigned )?long|C ssize_t|index-sized)/,
    'needs a C long of 64 bits. The judge has one, but in a browser it has 32',
  ],
  [
    /can't start new thread|'(_?multiprocessing|_posixshmem|fcntl|pwd|termios)'|^OSError: .*(emscripten|not (implemented|supported))|module '(signal|resource)' has no|^ImportError: .*'(signal|resource)'/i,
    'needs an operating system, and Python in a browser has none',
  ],
];

/** A sentence about the error that ended a run or a thread, if that is our runtime's limit. */
function runtimeLimit(stderr: string, source: Source): string | undefined {
  const { line, message = '' } = PYTHON.runFault(stderr, source) ?? {};
  const reason = LIMITS.find(([error]) => error.test(message))?.[1];
  return reason && `${line ? `Line ${line}` : 'Your program'} ${reason} (${message}).`;
}

function heapLimit(bytes: number): string | undefined {
  const megabytes = Math.round(bytes / 2 ** 20);
  return megabytes > SAFE_MEGABYTES
    ? `Your program needs ${megabytes} MB here. Outside a browser it can need twice that, and the judge allows ${JUDGE_MEGABYTES} MB.`
    : undefined;
}

/** `heapBytes` is the most memory that the run held. */
export function withOurLimits(run: Run, source: Source, heapBytes: number): Run {
  const limit =
    runtimeLimit(run.stderr, source) ??
    (run.ending === 'finished' ? heapLimit(heapBytes) : undefined);
  return limit ? { ...run, ending: 'our-limit', limit } : run;
}
