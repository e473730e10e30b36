/**
 * The checker takes the page's requests in turn. For each, it gets the compiler, has the language's
 * toolchain prepare the program, and hands that to the diagnosis.
 *
 * Warming takes a turn too, so nothing runs behind a check and slows it. A request that needs the
 * compiler which is being warmed waits for that, and shows its progress. Any other request ends it.
 */
import { expose, type Remote, releaseProxy } from 'comlink';
import { compileErrorReport, diagnose } from '../../../src/check/diagnose/diagnose.js';
import { runOnce } from '../../../src/check/diagnose/run-once.js';
import type { LanguageId } from '../../../src/check/languages/language.js';
import { LANGUAGES } from '../../../src/check/languages/languages.js';
import { CPP_TOOLCHAIN } from '../cpp/toolchain.js';
import { Downloads } from '../download.js';
import { JAVA_TOOLCHAIN } from '../java/toolchain.js';
import { OTHER_WAYS, obstacleFrom } from '../obstruction.js';
import type {
  Checker,
  CheckerRequest,
  Compiler,
  CompilerName,
  Obstructed,
  OnStatus,
} from '../protocol.js';
import { PYTHON_TOOLCHAIN } from '../python/toolchain.js';
import { Statuses } from './statuses.js';
import { type Context, OurLimit, type Prepared, type Toolchain } from './toolchain.js';

const TOOLCHAINS: Readonly<Record<CompilerName, Toolchain>> = {
  clang: CPP_TOOLCHAIN,
  java: JAVA_TOOLCHAIN,
  python: PYTHON_TOOLCHAIN,
};

const FILE_NAMES: Readonly<Record<LanguageId, string>> = {
  c: 'solution.c',
  cpp: 'solution.cpp',
  java: 'Main.java',
  python: 'solution.py',
};

/** One request, or one warming. */
interface Turn {
  readonly compiler: Compiler;
  readonly stopper: AbortController;
  readonly statuses: Statuses;
}

const downloads = new Downloads();
const requests = new Map<number, Turn>();
const alreadyWarm = new Set<CompilerName>();
let warming: Turn | undefined;
let queue: Promise<unknown> = Promise.resolve();

function newTurn(compiler: Compiler): Turn {
  if (warming?.compiler.name !== compiler.name) warming?.stopper.abort();
  return { compiler, stopper: new AbortController(), statuses: new Statuses() };
}

function inTurn<Result>(
  { compiler, stopper: { signal }, statuses }: Turn,
  work: (toolchain: Toolchain, context: Context) => Promise<Result>,
): Promise<Result> {
  const toolchain = TOOLCHAINS[compiler.name];
  const done = queue.then(async () => {
    try {
      signal.throwIfAborted();
      const download = await downloads.get(compiler.folder, compiler.files, signal, (...bytes) =>
        statuses.showDownload(`Downloading ${toolchain.name}`, ...bytes),
      );
      const result = await work(toolchain, { download, signal, tell: statuses.tell });
      alreadyWarm.add(compiler.name);
      return result;
    } finally {
      statuses.end();
      toolchain.rest?.();
    }
  });
  queue = done.catch(() => {});
  return done;
}

async function answer<Result>(
  { id, compiler, source: text, language, bytes, timeLimit }: CheckerRequest,
  onStatus: OnStatus,
  use: (prepared: Prepared, statuses: Statuses) => Promise<Result>,
): Promise<Result | Obstructed> {
  const turn = newTurn(compiler);
  requests.set(id, turn);
  // Statuses go by a port of their own, and none may arrive after the result.
  let lastSent: unknown;
  const send: OnStatus = (status) => {
    lastSent = onStatus(status);
  };
  turn.statuses.sendTo(send);
  if (warming?.compiler.name === compiler.name) warming.statuses.sendTo(send);
  const source = { text, language, bytes, file: FILE_NAMES[language] };
  const seconds = timeLimit ?? LANGUAGES[language].seconds;
  try {
    return await inTurn(turn, async (toolchain, context) =>
      use(await toolchain.prepare({ ...context, source }, seconds), turn.statuses),
    );
  } catch (error) {
    if (!(error instanceof OurLimit)) return { obstacle: obstacleFrom(error) };
    return { obstacle: { kind: 'limit', message: `${error.message} ${OTHER_WAYS}` } };
  } finally {
    requests.delete(id);
    await lastSent;
    (onStatus as Remote<OnStatus>)[releaseProxy]();
  }
}

expose({
  check: (request, onStatus) =>
    answer(request, onStatus, async (prepared, { show }) => ({
      report:
        'run' in prepared
          ? await diagnose(prepared, show, request.previous?.speed?.seconds)
          : compileErrorReport(prepared),
    })),

  run: (request, maze, onStatus) =>
    answer(request, onStatus, async (prepared, { tell }) => {
      if (!('run' in prepared)) return { compileError: prepared };
      tell('Running');
      return { outcome: await runOnce(prepared, maze) };
    }),

  async warm(compiler) {
    if (alreadyWarm.has(compiler.name) || requests.size > 0) return;
    const turn = newTurn(compiler);
    warming = turn;
    await inTurn(turn, async (toolchain, context) =>
      toolchain.warm?.(context, () => requests.size > 0),
    ).finally(() => {
      if (warming === turn) warming = undefined;
    });
  },

  stop(id) {
    const turn = requests.get(id);
    turn?.stopper.abort();
    // The wait that the user has given up on may be the warming's, as in a download that stalled.
    if (turn) warming?.stopper.abort();
  },
} satisfies Checker);
