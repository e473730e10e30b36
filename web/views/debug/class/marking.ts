/**
 * Marks a class in this browser, one program at a time. It stores nothing, and draws nothing.
 *
 * When a language's compiler cannot be had, that is no verdict on anyone. Its programs wait while
 * the other languages are marked, and then the class pauses until the coach, or the return of the
 * network, lets it go on.
 */
import { signal } from '@preact/signals-core';
import type { Code } from '../../../../src/check/class/code.js';
import { isZip } from '../../../../src/check/class/entry.js';
import { notChecked, reportOn, tally } from '../../../../src/check/class/marks.js';
import type { Roster } from '../../../../src/check/class/submissions.js';
import type { Report } from '../../../../src/check/diagnose/report.js';
import type { LanguageId } from '../../../../src/check/languages/language.js';
import type { ClassWorker } from '../../../runners/class/protocol.js';
import { checkHere, startClassWorker } from '../../../runners/compilers.js';
import type { Obstacle, Obstructed, ProgramToRun, Status } from '../../../runners/protocol.js';
import type { Remote } from '../../../runners/remote.js';
import { saveFile } from '../../../widgets/files.js';
import {
  isSaved,
  marksIn,
  nameOfFiles,
  newClass,
  type OpenClass,
  type Row,
  type SavedFile,
  withRows,
} from './open-class.js';

const SAVED_AS = {
  csv: { name: 'marks.csv', type: 'text/csv' },
  feedback: { name: 'feedback.zip', type: 'application/zip' },
} as const;
const WORKER_FAILED: Obstacle = {
  kind: 'unreachable',
  message: 'The part of the page that handles a class did not download, or stopped. Try again.',
};

/** The browser's history holds a row's id across a reload, so the next class must not reuse it. */
let lastRowId = Date.now();

export function isClass(files: readonly File[]): boolean {
  return files.length > 1 || files.some(({ name }) => isZip(name));
}

export function programOf({ text, language, bytes }: Code): ProgramToRun {
  return { source: text.replace(/\r\n?/g, '\n'), language, bytes };
}

/** Any other obstacle would stop every program in the same language. */
function isAboutOneProgram({ kind }: Obstacle): boolean {
  return kind === 'broken' || kind === 'limit';
}

/** A sandboxed frame may block a download, and the browser does not tell the page when it does. */
function isInSandbox(): boolean {
  return self.origin === 'null' && parent !== window;
}

export class Marking {
  readonly #state = signal<OpenClass | undefined>(undefined);
  readonly #compilers: () => URL | undefined;
  readonly #announce: (text: string) => void;
  readonly #askBeforeLeaving = (event: Event): void => event.preventDefault();
  readonly #goOnWhenOnline = (): unknown => this.goOn();
  /** It is kept running, so that marks can be saved even if the connection is lost. */
  #worker: Remote<ClassWorker> | undefined;
  #stopper = new AbortController();

  constructor(compilers: () => URL | undefined, announce: (text: string) => void) {
    this.#compilers = compilers;
    this.#announce = announce;
  }

  get state(): OpenClass | undefined {
    return this.#state.value;
  }

  /** The files join the class that is open, if there is one. */
  add(files: readonly File[]): void {
    const { state: open } = this;
    const isBegun = open && open.rows.length + open.unread.length > 0;
    const state = isBegun ? open : newClass(nameOfFiles(files));
    this.#set({ ...state, unread: [...state.unread, files], notice: undefined });
    this.goOn();
  }

  /** Reads the files that are waiting, and then checks the rows that are. */
  async goOn(): Promise<void> {
    const stopped = this.#halt();
    const unreadable = await this.#readFiles(stopped);
    const obstacles = unreadable ? [unreadable] : await this.#checkRows(stopped);
    if (stopped.aborted || !this.state) return;
    const [obstacle] = obstacles;
    this.#change({ phase: obstacle ? { kind: 'paused', obstacles } : { kind: 'done' } });
    if (obstacle) this.#announce('Marking is paused.');
    else if (this.state.rows.length > 0) this.#announce(tally(marksIn(this.state)).says);
  }

  stop(): void {
    this.#halt();
    if (this.state?.rows.length) this.#change({ phase: { kind: 'stopped' }, unread: [] });
    else this.discard();
    this.#announce('Stopped.');
  }

  /** A check that came to nothing does not take away a verdict that the row has. */
  setReport(id: number, report: Report): void {
    const row = this.state?.rows.find((one) => one.id === id);
    const isVerdict = report.verdict !== 'not-checked';
    if (!this.state || !row || (row.report && !isVerdict)) return;
    this.#changeRow({ ...row, report });
    this.#change({ changes: this.state.changes + Number(isVerdict) });
  }

  async save(file: SavedFile): Promise<void> {
    const before = this.state;
    if (!before) return;
    const made = await this.#ask(async (worker) => ({
      contents: await worker[file](marksIn(before)),
    }));
    if ('obstacle' in made)
      return this.#change({ notice: { kind: 'refused', text: made.obstacle.message } });
    saveFile(SAVED_AS[file].name, made.contents, SAVED_AS[file].type);
    if (isInSandbox()) {
      const csv = typeof made.contents === 'string' ? made.contents : undefined;
      return this.#change({ notice: { kind: 'perhaps-not-saved', csv } });
    }
    const saved = { ...(this.state ?? before).saved, [file]: before.changes };
    this.#change({ saved, asksToClose: false, notice: undefined });
  }

  /** The feedback holds every verdict, so nothing is lost once it is saved. */
  close(): void {
    if (this.state && !isSaved(this.state, 'feedback')) this.#change({ asksToClose: true });
    else this.discard();
  }

  keepOpen(): void {
    this.#change({ asksToClose: false });
  }

  discard(): void {
    this.#halt();
    this.#worker?.end();
    this.#set(undefined);
  }

  async #readFiles(stopped: AbortSignal): Promise<Obstacle | undefined> {
    for (const files of this.state?.unread ?? []) {
      const [name, earlier] = [nameOfFiles(files), this.state?.rows ?? []];
      this.#change({ phase: { kind: 'reading' } });
      this.#announce(`Reading ${name}.`);
      const found = await this.#ask((worker) => worker.find(files, name, earlier));
      if (stopped.aborted) break;
      if ('obstacle' in found) return found.obstacle;
      this.#change({ unread: this.state?.unread.slice(1) ?? [] });
      if ('refusal' in found) this.#change({ notice: { kind: 'refused', text: found.refusal } });
      else this.#takeIn(found);
    }
    return undefined;
  }

  #takeIn({ submissions, notes }: Roster): void {
    const added = submissions.map((submission) => ({ ...submission, id: ++lastRowId }));
    if (this.state) this.#set(withRows(this.state, added, notes));
  }

  /** Returns what keeps the remaining rows waiting. */
  async #checkRows(stopped: AbortSignal): Promise<Obstacle[]> {
    const lacking = new Map<LanguageId, Obstacle>();
    for (const row of this.state?.rows.filter(({ report }) => !report) ?? []) {
      if (stopped.aborted) break;
      const result = await reportOn(row, async (code) => {
        const known = lacking.get(code.language);
        const result = known ? { obstacle: known } : await this.#check(code, row.id, stopped);
        if ('report' in result) return result.report;
        if (isAboutOneProgram(result.obstacle)) return notChecked(result.obstacle.message);
        lacking.set(code.language, result.obstacle);
        return result;
      });
      if (stopped.aborted) break;
      if ('obstacle' in result) this.#changeRow({ ...row, ...result });
      else this.setReport(row.id, result);
    }
    return [...new Map([...lacking.values()].map((one) => [one.message, one])).values()];
  }

  #check(code: Code, rowId: number, stopped: AbortSignal): ReturnType<typeof checkHere> {
    const onStatus = (status: Status): void => {
      if (!stopped.aborted) this.#change({ phase: { kind: 'marking', rowId, status } });
    };
    this.#change({ phase: { kind: 'marking', rowId } });
    return checkHere(this.#compilers(), programOf(code), stopped, onStatus);
  }

  async #ask<Value>(ask: (worker: ClassWorker) => Promise<Value>): Promise<Value | Obstructed> {
    if (!this.#worker || this.#worker.ended) {
      const started = await startClassWorker<ClassWorker>(this.#compilers());
      if ('obstacle' in started) return started;
      this.#worker?.end();
      this.#worker = started;
    }
    return this.#worker.call(ask).catch(() => ({ obstacle: WORKER_FAILED }));
  }

  /** Ends whatever is under way, and returns the signal that will end the next thing. */
  #halt(): AbortSignal {
    this.#stopper.abort();
    this.#stopper = new AbortController();
    return this.#stopper.signal;
  }

  #changeRow(changed: Row): void {
    this.#change({
      rows: this.state?.rows.map((row) => (row.id === changed.id ? changed : row)) ?? [],
    });
  }

  #change(change: Partial<OpenClass>): void {
    if (this.state) this.#set({ ...this.state, ...change });
  }

  #set(state: OpenClass | undefined): void {
    this.#state.value = state;
    listenIf(!!state && !isSaved(state, 'feedback'), 'beforeunload', this.#askBeforeLeaving);
    listenIf(state?.phase.kind === 'paused', 'online', this.#goOnWhenOnline);
  }
}

function listenIf(wanted: boolean, type: string, listener: EventListener): void {
  if (wanted) addEventListener(type, listener);
  else removeEventListener(type, listener);
}
