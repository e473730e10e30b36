/** A class that is being marked in this browser. It stores nothing, and knows nothing of the view. */
import { signal } from '@preact/signals-core';
import type { Code } from '../../../../src/check/class/code.js';
import { isZip } from '../../../../src/check/class/entry.js';
import { type Mark, markOf, notChecked, tally } from '../../../../src/check/class/marks.js';
import type { Submission } from '../../../../src/check/class/submissions.js';
import type { Report } from '../../../../src/check/diagnose/report.js';
import { counted } from '../../../../src/messages/words.js';
import { type Clerk, startClerk } from '../../../runners/class/clerk.js';
import { checkHere } from '../../../runners/compilers.js';
import type { Status } from '../../../runners/protocol.js';
import type { Remote } from '../../../runners/remote.js';
import { saveFile } from '../../../widgets/files.js';

const BY_COMMAND = 'Use the command "maze-tac-toe check".';
const NO_COMPILERS = `This copy of the page has no compilers, so it cannot mark a class. ${BY_COMMAND}`;
const NO_CLERK = `The part of the page that handles a class is missing, or did not download. ${BY_COMMAND}`;

export interface ClassState {
  /** What was opened. */
  readonly name: string;
  readonly phase: 'reading' | 'marking' | 'stopped' | 'done';
  /** A submission gives way to its mark. */
  readonly rows: readonly (Submission | Mark)[];
  /** The row that is being checked, and how far that has come. */
  readonly current?: { readonly index: number; readonly status?: Status } | undefined;
  /** The row that was opened last, to come back to. */
  readonly opened?: Mark;
  readonly unsaved: boolean;
  /** Why the last opening or saving came to nothing. */
  readonly refusal?: string | undefined;
  /** What waits for the coach to let unsaved marks go. */
  readonly pending?: (() => void) | undefined;
}

export function isClass(files: readonly File[]): boolean {
  return files.length > 1 || files.some(({ name }) => isZip(name));
}

export function isMark(row: Submission | Mark): row is Mark {
  return 'report' in row;
}

export class Marking {
  readonly #state = signal<ClassState | undefined>(undefined);
  readonly #compilers: () => URL | undefined;
  readonly #announce: (text: string) => void;
  readonly #askFirst = (event: Event): void => event.preventDefault();
  /** It stays, so that marks can be saved even if the connection is lost. */
  #clerk: Remote<Clerk> | undefined;
  #stopper = new AbortController();

  constructor(compilers: () => URL | undefined, announce: (text: string) => void) {
    this.#compilers = compilers;
    this.#announce = announce;
  }

  get state(): ClassState | undefined {
    return this.#state.value;
  }

  get isOpen(): boolean {
    return this.state !== undefined;
  }

  /** One for every row, so that nobody is missing from what is saved. */
  get #marks(): Mark[] {
    const report = notChecked('Marking had not come to this file yet.');
    return (this.state?.rows ?? []).map((row) => ({ report, ...row }));
  }

  open(files: readonly File[]): void {
    this.#unlessUnsaved(() => this.#read(files));
  }

  close(): void {
    this.#unlessUnsaved(() => this.dispose());
  }

  keepMarks(): void {
    this.#change({ pending: undefined });
  }

  noteOpened(opened: Mark): void {
    this.#change({ opened });
  }

  saveCsv(): Promise<void> {
    return this.#save('marks.csv', 'text/csv', (clerk) => clerk.csv(this.#marks));
  }

  saveFeedback(): Promise<void> {
    return this.#save('feedback.zip', 'application/zip', (clerk) => clerk.feedback(this.#marks));
  }

  stop(): void {
    this.#halt();
    if (this.state?.phase === 'reading') this.dispose();
    else this.#change({ phase: 'stopped', current: undefined });
    this.#announce('Stopped.');
  }

  /** Marks the rows that have no mark yet, in order. */
  async goOn(): Promise<void> {
    const stopped = this.#halt();
    for (const [index, row] of this.state?.rows.entries() ?? []) {
      if (isMark(row)) continue;
      this.#change({ phase: 'marking', current: { index } });
      const mark = await markOf(row, (code) => this.#check(code, index, stopped));
      if (stopped.aborted || !this.state) return;
      const unsaved = this.state.unsaved || mark.report.verdict !== 'not-checked';
      this.#change({ rows: this.state.rows.with(index, mark), unsaved });
    }
    this.#change({ phase: 'done', current: undefined });
    this.#announce(tally(this.#marks).says);
  }

  dispose(): void {
    this.#halt();
    this.#clerk?.end();
    this.#set(undefined);
  }

  async #read(files: readonly File[]): Promise<void> {
    const stopped = this.#halt();
    const name = (files.length === 1 && files[0]?.name) || counted(files.length, 'file');
    this.#set({ name, phase: 'reading', rows: [], unsaved: false });
    this.#announce(`Reading ${name}.`);
    const found = await this.#ask((clerk) => clerk.find(files, name));
    if (stopped.aborted) return;
    if ('refusal' in found) return this.#change({ phase: 'done', ...found });
    this.#change({ rows: found });
    await this.goOn();
  }

  async #ask<Value>(ask: (clerk: Clerk) => Promise<Value>): Promise<Value | { refusal: string }> {
    const folder = this.#compilers();
    if (!folder) return { refusal: NO_COMPILERS };
    try {
      if (!this.#clerk || this.#clerk.ended) this.#clerk = startClerk(folder);
      return await this.#clerk.call(ask);
    } catch {
      return { refusal: NO_CLERK };
    }
  }

  async #save(
    name: string,
    type: string,
    make: (clerk: Clerk) => Promise<BlobPart>,
  ): Promise<void> {
    const rows = this.state?.rows;
    const made = await this.#ask(async (clerk) => ({ contents: await make(clerk) }));
    if ('refusal' in made) return this.#change(made);
    saveFile(name, made.contents, type);
    // A mark that came meanwhile is not in the file.
    this.#change({ unsaved: this.state?.rows !== rows, pending: undefined, refusal: undefined });
  }

  async #check({ language, text }: Code, index: number, stopped: AbortSignal): Promise<Report> {
    if (language === 'java') return notChecked(`Java does not run in a browser. ${BY_COMMAND}`);
    const onStatus = (status: Status): void => {
      if (!stopped.aborted) this.#change({ current: { index, status } });
    };
    const source = text.replace(/\r\n?/g, '\n');
    const result = await checkHere(this.#compilers(), { source, language }, stopped, onStatus);
    return 'report' in result
      ? result.report
      : notChecked(`${result.obstacle.message} ${BY_COMMAND}`);
  }

  #unlessUnsaved(action: () => void): void {
    if (this.state?.unsaved) this.#change({ pending: action });
    else action();
  }

  /** Ends whatever is under way, and returns the signal that will end the next thing. */
  #halt(): AbortSignal {
    this.#stopper.abort();
    this.#stopper = new AbortController();
    return this.#stopper.signal;
  }

  #change(change: Partial<ClassState>): void {
    if (this.state) this.#set({ ...this.state, ...change });
  }

  #set(state: ClassState | undefined): void {
    this.#state.value = state;
    if (state?.unsaved) addEventListener('beforeunload', this.#askFirst);
    else removeEventListener('beforeunload', this.#askFirst);
  }
}
