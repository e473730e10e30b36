/** Takes jobs from the page, in turn: fetches the compiler, and hands the program to the judge. */
import { expose, type Remote, releaseProxy } from 'comlink';
import { compileErrorReport, diagnose } from '../../../src/check/diagnose/diagnose.js';
import { runOnce } from '../../../src/check/diagnose/run-once.js';
import { CPP_TOOLCHAIN } from '../cpp/toolchain.js';
import type { Checker, Job, Obstructed, OnStatus } from '../protocol.js';
import { PYTHON_TOOLCHAIN } from '../python/toolchain.js';
import { download } from './download.js';
import { OurLimit, type Prepared } from './toolchain.js';

/** A progress bar needs no more steps. */
const DOWNLOAD_STEPS = 100;
const STARTING = { held: [], rule: null };

type Use<Result> = (prepared: Prepared, show: OnStatus) => Promise<Result>;

const stoppers = new Map<number, AbortController>();
let queue: Promise<unknown> = Promise.resolve();

async function perform<Result>(
  { source: text, language, compiler }: Job,
  signal: AbortSignal,
  show: OnStatus,
  use: Use<Result>,
): Promise<Result | Obstructed> {
  const toolchain = language === 'python' ? PYTHON_TOOLCHAIN : CPP_TOOLCHAIN;
  let trouble = 'The download failed. Check your connection.';
  try {
    signal.throwIfAborted();
    const activity = `Downloading ${toolchain.name}`;
    let shown = Number.NEGATIVE_INFINITY;
    const files = await download(compiler, signal, (done, total) => {
      if (done - shown < total / DOWNLOAD_STEPS) return;
      shown = done;
      show({ ...STARTING, activity, download: { done, total } });
    });
    trouble = 'The compiler stopped working. This browser may be too old, or short of memory.';
    const prepared = await toolchain.prepare({
      source: { text, language, file: `solution.${language === 'python' ? 'py' : language}` },
      download: files,
      signal,
      tell: (activity) => show({ ...STARTING, activity }),
    });
    return await use(prepared, show);
  } catch (error) {
    if (error instanceof OurLimit) return { obstacle: { kind: 'limit', message: error.message } };
    if (!signal.aborted) console.warn(error);
    return { obstacle: { kind: 'broken', message: trouble } };
  } finally {
    toolchain.rest?.();
  }
}

function inTurn<Result>(
  job: Job,
  onStatus: OnStatus,
  use: Use<Result>,
): Promise<Result | Obstructed> {
  const stopper = new AbortController();
  stoppers.set(job.id, stopper);
  // Statuses go by a port of their own, and none may arrive after the result.
  let lastShown: unknown;
  const show: OnStatus = (status) => {
    lastShown = onStatus(status);
  };
  const done = queue.then(() => perform(job, stopper.signal, show, use));
  queue = done;
  return done.finally(async () => {
    stoppers.delete(job.id);
    await lastShown;
    (onStatus as Remote<OnStatus>)[releaseProxy]();
  });
}

expose({
  check: (job, onStatus) =>
    inTurn(job, onStatus, async (prepared, show) => ({
      report: 'run' in prepared ? await diagnose(prepared, show) : compileErrorReport(prepared),
    })),

  run: (job, maze, onStatus) =>
    inTurn(job, onStatus, async (prepared, show) => {
      if (!('run' in prepared)) return { compileError: prepared };
      show({ ...STARTING, activity: 'Running' });
      return { outcome: await runOnce(prepared, maze) };
    }),

  stop: (id) => stoppers.get(id)?.abort(),
} satisfies Checker);
