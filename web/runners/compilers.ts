/**
 * The page's end of a check. All the work is done by workers, which come with the compilers.
 *
 * The page reads the folder's index and starts the checker, once for the whole visit, so that later
 * checks need no connection. A page that was opened as a file can fetch nothing. There the user
 * chooses the folder, and its files take the place of a host's.
 */
import { proxy } from 'comlink';
import type { LanguageId } from '../../src/check/languages/language.js';
import { LANGUAGES } from '../../src/check/languages/languages.js';
import { MazeError } from '../../src/messages/error.js';
import { readMaze } from '../../src/model/maze.js';
import { Downloads } from './download.js';
import { type Folder, fetchIndex, INDEX, isCopyOf, NONE_PUBLISHED, parseIndex } from './folder.js';
import { Obstruction, OTHER_WAYS, obstacleFrom } from './obstruction.js';
import {
  type Checker,
  type CheckerRequest,
  type CheckResult,
  type Compiler,
  type CompilerIndex,
  type CompilerName,
  LONGEST_SOURCE,
  type Obstructed,
  type OnStatus,
  type ProgramToRun,
  type RunResult,
} from './protocol.js';
import { type Remote, startWorker } from './remote.js';

const COMPILER_OF: Readonly<Record<LanguageId, CompilerName>> = {
  c: 'clang',
  cpp: 'clang',
  java: 'java',
  python: 'python',
};

const CHOOSE_FOLDER =
  'This page was opened as a file, so it needs you to choose the folder "compilers" that came with it. The browser may say "upload", but nothing leaves your computer. If there is no such folder, get the whole site, which the command "maze-tac-toe site" writes.';
const WRONG_FOLDER =
  'That folder does not have the compilers for this page. Choose the folder "compilers" that is next to index.html. If it is inside a ZIP, unzip that first.';
const TOO_LONG = `This program has more than ${LONGEST_SOURCE.toLocaleString('en')} characters, which is our limit.`;

/** A folder of compilers whose index has been read. */
class Compilers {
  readonly #folder: Folder;
  readonly #index: CompilerIndex;
  readonly #downloads = new Downloads();
  #checker: Promise<Remote<Checker>> | undefined;

  constructor(folder: Folder, index: CompilerIndex) {
    this.#folder = folder;
    this.#index = index;
  }

  async start<Functions>(name: 'checker' | 'class'): Promise<Remote<Functions>> {
    const download = await this.#downloads.get(this.#folder, this.#index[name] ?? []);
    return startWorker(download, name, 'address');
  }

  /** Everyone shares one checker. It is started again if it failed to start, or has ended. */
  checker(): Promise<Remote<Checker>> {
    const start = (): Promise<Remote<Checker>> => this.start('checker');
    this.#checker = this.#checker?.then((last) => (last.ended ? start() : last), start) ?? start();
    return this.#checker;
  }

  compilerFor(language: LanguageId): Compiler {
    const name = COMPILER_OF[language];
    const files = this.#index[name];
    if (files) return { name, folder: this.#folder, files };
    throw new Obstruction(
      'absent',
      `This copy of the page was published without ${LANGUAGES[language].name}, so it cannot run this program. ${OTHER_WAYS}`,
    );
  }
}

const hosted = new Map<string, Promise<Compilers>>();
let chosen: Compilers | undefined;
let lastWarmed = '';
let lastId = 0;

/** Where the `compilers` attribute points. It is undefined if the page is to have no compilers. */
export function compilersFolder(attribute: string | null): URL | undefined {
  if (attribute === '') return undefined;
  try {
    const folder = new URL((attribute ?? 'compilers').replace(/\/?$/, '/'), document.baseURI);
    return /^(https?|file):$/.test(folder.protocol) ? folder : undefined;
  } catch {
    return undefined;
  }
}

/** Takes the files of the folder that the user chose. It returns why they will not do, if so. */
export async function chooseFolder(files: readonly File[]): Promise<string | undefined> {
  // The user may well have chosen the whole site, so the index is looked for at any depth.
  for (const candidate of files.filter(({ name }) => name === INDEX)) {
    const index = await parseIndex(candidate);
    if (!index) continue;
    const listed = Object.values(index).flat();
    const wanted = files.filter((file) => listed.some((entry) => isCopyOf(entry, file)));
    chosen = new Compilers({ kind: 'chosen', files: wanted }, index);
    lastWarmed = '';
    return undefined;
  }
  return WRONG_FOLDER;
}

/** Every worker needs WebAssembly. So does the page's own solver, which can say why it has none. */
function requireWebAssembly(): void {
  try {
    readMaze('1\nBBB');
  } catch (error) {
    throw error instanceof MazeError ? new Obstruction('refused', error.message) : error;
  }
}

async function open(folder: URL | undefined): Promise<Compilers> {
  requireWebAssembly();
  if (!folder) throw new Obstruction('absent', NONE_PUBLISHED);
  if (folder.protocol === 'file:') {
    if (chosen) return chosen;
    throw new Obstruction('needs-folder', CHOOSE_FOLDER);
  }
  const address = folder.href;
  const opening =
    hosted.get(address) ??
    fetchIndex(address).then((index) => new Compilers({ kind: 'hosted', address }, index));
  hosted.set(address, opening);
  opening.catch(() => hosted.delete(address));
  return opening;
}

const obstructed = (error: unknown): Obstructed => ({ obstacle: obstacleFrom(error) });

async function submit<Result>(
  folder: URL | undefined,
  program: ProgramToRun,
  signal: AbortSignal,
  ask: (checker: Checker, request: CheckerRequest) => Promise<Result>,
): Promise<Result> {
  if (program.source.length > LONGEST_SOURCE) throw new Obstruction('limit', TOO_LONG);
  const compilers = await open(folder);
  const compiler = compilers.compilerFor(program.language);
  const checker = await compilers.checker();
  signal.throwIfAborted();
  const request = { ...program, id: ++lastId, compiler };
  const stop = (): void => checker.functions.stop(request.id);
  signal.addEventListener('abort', stop);
  return checker
    .call((functions) => ask(functions, request))
    .finally(() => signal.removeEventListener('abort', stop));
}

/** It never rejects. Once the signal has fired, its result means nothing. */
export function checkHere(
  folder: URL | undefined,
  program: ProgramToRun,
  signal: AbortSignal,
  onStatus: OnStatus,
): Promise<CheckResult> {
  return submit(folder, program, signal, (checker, request) =>
    checker.check(request, proxy(onStatus)),
  ).catch(obstructed);
}

/** The same, for one run on a maze in the contest's form. */
export function runHere(
  folder: URL | undefined,
  program: ProgramToRun,
  maze: string,
  signal: AbortSignal,
  onStatus: OnStatus,
): Promise<RunResult> {
  return submit(folder, program, signal, (checker, request) =>
    checker.run(request, maze, proxy(onStatus)),
  ).catch(obstructed);
}

/** Begins to fetch and start a language's compiler, so that the first check need not wait for it. */
export function warm(folder: URL | undefined, language: LanguageId): void {
  const { connection } = navigator as { connection?: { saveData?: boolean } };
  const wanted = `${COMPILER_OF[language]} from ${folder}`;
  if (connection?.saveData || wanted === lastWarmed) return;
  lastWarmed = wanted;
  open(folder)
    .then(async (compilers) => {
      const compiler = compilers.compilerFor(language);
      await (await compilers.checker()).functions.warm(compiler);
    })
    // Nobody is waiting yet. A check will meet the same trouble, and report it.
    .catch(() => {});
}

/** Starts the worker that reads and writes a class's files. */
export function startClassWorker<Functions>(
  folder: URL | undefined,
): Promise<Remote<Functions> | Obstructed> {
  return open(folder)
    .then((compilers) => compilers.start<Functions>('class'))
    .catch(obstructed);
}
