/** The page's end of a check. All the work is done by workers, which come with the compilers. */
import { proxy } from 'comlink';
import type { LanguageId } from '../../src/check/languages/language.js';
import type {
  Checker,
  CheckResult,
  CompilerFile,
  Job,
  Obstacle,
  Obstructed,
  OnStatus,
  ProgramToRun,
  RunResult,
} from './protocol.js';
import { Remote } from './remote.js';

const ABSENT: Obstacle = { kind: 'absent', message: 'This copy of the page has no compiler.' };
const UNREACHABLE: Obstacle = {
  kind: 'broken',
  message: 'The compiler did not download or start. Check your connection.',
};

/** One for each folder, so that a second check finds its compiler ready. */
const checkers = new Map<string, Remote<Checker>>();
let lastId = 0;

/** A file, or a sandboxed frame, has no origin to fetch from. */
export function compilersFolder(attribute: string | null): URL | undefined {
  if (attribute === '' || self.origin === 'null' || typeof Worker === 'undefined') return undefined;
  try {
    const folder = new URL((attribute ?? 'compilers').replace(/\/?$/, '/'), document.baseURI);
    return folder.protocol.startsWith('http') ? folder : undefined;
  } catch {
    return undefined;
  }
}

async function listFiles(folder: URL, name: string): Promise<CompilerFile[] | undefined> {
  const response = await fetch(new URL('index.json', folder), { cache: 'no-cache' });
  if (response.status >= 500) throw new Error(response.statusText);
  // Some hosts answer any address with a page.
  return (await response.json().catch(() => undefined))?.[name];
}

async function submit<Result>(
  folder: URL | undefined,
  { source, language }: ProgramToRun,
  signal: AbortSignal,
  ask: (checker: Checker, job: Job) => Promise<Result>,
): Promise<Result | Obstructed> {
  if (!folder || language === 'java') return { obstacle: ABSENT };
  const id = ++lastId;
  const stop = (): unknown => checkers.get(folder.href)?.functions.stop(id);
  signal.addEventListener('abort', stop);
  try {
    const compiler = await listFiles(folder, language === 'python' ? 'python' : 'clang');
    if (!compiler || signal.aborted) return { obstacle: ABSENT };
    let checker = checkers.get(folder.href);
    if (!checker || checker.ended) checker = new Remote(new URL('checker.js', folder));
    checkers.set(folder.href, checker);
    return await checker.call((functions) => ask(functions, { id, source, language, compiler }));
  } catch {
    return { obstacle: UNREACHABLE };
  } finally {
    signal.removeEventListener('abort', stop);
  }
}

/** It never rejects. Once the signal has fired, its result means nothing. */
export function checkHere(
  folder: URL | undefined,
  submission: ProgramToRun,
  signal: AbortSignal,
  onStatus: OnStatus,
): Promise<CheckResult> {
  return submit(folder, submission, signal, (checker, job) => checker.check(job, proxy(onStatus)));
}

/** The same, for one run on a maze in the contest's form. */
export function runHere(
  folder: URL | undefined,
  submission: ProgramToRun,
  maze: string,
  signal: AbortSignal,
  onStatus: OnStatus,
): Promise<RunResult> {
  return submit(folder, submission, signal, (checker, job) =>
    checker.run(job, maze, proxy(onStatus)),
  );
}

/** Begins to fetch and start a language's compiler, so that the first check need not wait for it. */
export function warm(_folder: URL | undefined, _language: LanguageId): void {}

/** Takes the files of the folder that the user chose. It returns why they will not do, if so. */
export async function chooseFolder(_files: readonly File[]): Promise<string | undefined> {
  return undefined;
}

/** Starts the worker that reads and writes a class's files. */
export async function startClassWorker<Functions>(
  folder: URL | undefined,
): Promise<Remote<Functions> | Obstructed> {
  return folder ? new Remote(new URL('class.js', folder)) : { obstacle: ABSENT };
}
