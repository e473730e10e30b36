/** The student's program and its latest check. It knows no DOM, and the session keeps it. */
import type { Language } from '../../../src/diagnose/program.js';
import type { Report } from '../../../src/diagnose/report.js';
import { checkHere, compilersFolder } from '../../runners/compilers.js';
import type { Obstacle, Status, Submission } from '../../runners/protocol.js';
import { readTrip } from '../../runners/trip/trip.js';
import type { Session } from '../../state/session.js';
import { recognise } from './language.js';

export interface Checked extends Submission {
  readonly report: Report;
  /** How many more rules held than in the check before. */
  readonly gained: number;
}

interface State extends Submission {
  /** The program that a file, a paste or the example pushed out. */
  readonly displaced?: Submission | undefined;
  readonly checked?: Checked | undefined;
  /** It outlives `checked`, which ends when the next check begins. */
  readonly heldBefore?: number | undefined;
  /** The program is to be run in the student's own IDE. The obstacle, if any, is why. */
  readonly trip?: { readonly obstacle?: Obstacle; readonly pasted: string } | undefined;
  readonly hintsOpen: number;
}

const KEPT_AS = 'debug';
const FIRST_STATE: State = { source: '', language: 'cpp', hintsOpen: 0 };

export class Check {
  /** While the program is being compiled or run. */
  status: Status | undefined;
  /** Why the last thing that the student tried did nothing. */
  notice = '';
  tripProblem = '';
  readonly #session: Session;
  readonly #onEnd: () => void;
  #stopper = new AbortController();

  constructor(session: Session, onEnd: () => void) {
    this.#session = session;
    this.#onEnd = onEnd;
  }

  get state(): State {
    return this.#session.kept<State>(KEPT_AS) ?? FIRST_STATE;
  }

  /** The report is about another text than the one in the box. */
  get edited(): boolean {
    const { checked, source, language } = this.state;
    return checked !== undefined && (checked.source !== source || checked.language !== language);
  }

  /** A language that the student chose stays until the text looks like another. */
  type(source: string): void {
    const recognised = recognise(source);
    const changed = recognised && recognised !== recognise(this.state.source);
    this.#set({ source, language: changed ? recognised : this.state.language });
  }

  choose(language: Language): void {
    this.#set({ language });
  }

  /** A whole new program. */
  load(text: string, named?: Language, disposable?: string): void {
    const { source, language, displaced } = this.state;
    const next = text.replace(/\r\n?/g, '\n');
    const worthKeeping = source.trim() !== '' && source !== next && source !== disposable;
    this.#halt();
    this.#set({
      source: next,
      language: named ?? recognise(next) ?? language,
      displaced: worthKeeping ? { source, language } : displaced,
      checked: undefined,
      heldBefore: undefined,
      trip: undefined,
    });
  }

  refuse(notice: string): void {
    this.notice = notice;
    this.#session.update();
  }

  async start(): Promise<void> {
    const { source, language, trip } = this.state;
    if (source.trim() === '') return this.refuse('Paste your program into the box first.');
    if (/^[\s\d#.BMO]+$/.test(source))
      return this.refuse('That is a maze. Paste your program here: we bring the mazes.');
    if (language === 'java') return this.takeTrip();
    const signal = this.#halt();
    const show = (status: Status): void => {
      if (!signal.aborted) this.status = status;
      this.#session.update();
    };
    const pasted = this.edited ? '' : trip?.pasted;
    this.#set({ checked: undefined, trip: undefined });
    show({ held: [], rule: null, activity: 'Starting' });
    this.#session.announce('Checking your program.');
    const folder = compilersFolder(this.#session.host.compilers);
    const result = await checkHere(folder, { source, language }, signal, show);
    if (signal.aborted) return;
    this.status = undefined;
    if ('report' in result) this.#end({ source, language }, result.report);
    else await this.takeTrip(result.obstacle, pasted);
  }

  stop(): void {
    this.#halt();
    this.refuse('Stopped.');
  }

  async takeTrip(
    obstacle?: Obstacle,
    pasted = this.edited ? '' : this.state.trip?.pasted,
  ): Promise<void> {
    this.#halt();
    this.#set({ checked: undefined, trip: { ...(obstacle && { obstacle }), pasted: '' } });
    this.#session.announce(`${obstacle?.message ?? ''} Run our file in your own IDE.`);
    this.#onEnd();
    await this.paste(pasted ?? '');
  }

  /** What the one-trip file printed. */
  async paste(pasted: string): Promise<void> {
    const { source, language, trip } = this.state;
    const signal = this.#halt();
    this.#set({ checked: undefined, trip: { ...trip, pasted } });
    if (pasted.trim() === '') return;
    try {
      const report = await readTrip(pasted, source, language);
      if (!signal.aborted) this.#end({ source, language }, report);
    } catch (error) {
      if (!signal.aborted) this.tripProblem = (error as Error).message;
      this.#session.update();
    }
  }

  openHint(): void {
    this.#set({ hintsOpen: this.state.hintsOpen + 1 });
  }

  #end(submission: Submission, report: Report): void {
    const held = report.held.length;
    const { heldBefore } = this.state;
    this.#set({
      checked: { ...submission, report, gained: held - (heldBefore ?? held) },
      heldBefore: report.verdict === 'compile-error' ? heldBefore : held,
      hintsOpen: 0,
    });
    this.#session.announce(report.headline);
    this.#onEnd();
  }

  /** Ends whatever is under way, and returns the signal that will end the next thing. */
  #halt(): AbortSignal {
    this.#stopper.abort();
    this.#stopper = new AbortController();
    this.status = undefined;
    this.tripProblem = '';
    return this.#stopper.signal;
  }

  #set(change: Partial<State>): void {
    this.notice = '';
    this.#session.keep(KEPT_AS, { ...this.state, ...change });
  }
}
