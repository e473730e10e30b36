/** The student's program and its latest check. It knows no DOM. */
import { effect, signal } from '@preact/signals-core';
import type { Language } from '../../../src/diagnose/program.js';
import type { Report } from '../../../src/diagnose/report.js';
import { checkHere, compilersFolder } from '../../runners/compilers.js';
import type { Obstacle, Status, Submission } from '../../runners/protocol.js';
import { readTrip } from '../../runners/trip/trip.js';
import type { Field } from '../../state/state.js';
import type { Tools } from '../view.js';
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

const FIRST_STATE: State = { source: '', language: 'cpp', hintsOpen: 0 };

export class Check {
  /** While the program is being compiled or run. */
  readonly status = signal<Status | undefined>(undefined);
  /** Why the last thing that the student tried did nothing. */
  readonly notice = signal('');
  readonly tripProblem = signal('');
  readonly #tools: Tools;
  readonly #state: Field<State>;
  readonly #onEnd: () => void;
  #stopper = new AbortController();

  constructor(tools: Tools, onEnd: () => void) {
    this.#tools = tools;
    this.#onEnd = onEnd;
    this.#state = tools.state.field('check', { first: FIRST_STATE });
    const inherited = tools.state.field<Submission[]>('inherited', { first: [] });
    effect(() => {
      const programs = inherited.value;
      if (programs.length === 0) return;
      inherited.value = [];
      for (const { source, language } of programs) this.load(source, language);
    });
  }

  get state(): State {
    return this.#state.value;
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
    this.notice.value = notice;
  }

  async start(): Promise<void> {
    const { source, language, trip } = this.state;
    if (source.trim() === '') return this.refuse('Paste your program into the box first.');
    if (/^[\s\d#.BMO]+$/.test(source))
      return this.refuse('That is a maze. Paste your program here: we bring the mazes.');
    if (language === 'java') return this.takeTrip();
    const signal = this.#halt();
    const show = (status: Status): void => {
      if (!signal.aborted) this.status.value = status;
    };
    const pasted = this.edited ? '' : trip?.pasted;
    this.#set({ checked: undefined, trip: undefined });
    show({ held: [], rule: null, activity: 'Starting' });
    this.#tools.announce('Checking your program.');
    const folder = compilersFolder(this.#tools.settings.value.compilers);
    const result = await checkHere(folder, { source, language }, signal, show);
    if (signal.aborted) return;
    this.status.value = undefined;
    if ('report' in result) this.#end({ source, language }, result.report as Report);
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
    this.#tools.announce(`${obstacle?.message ?? ''} Run our file in your own IDE.`);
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
      if (!signal.aborted) this.tripProblem.value = (error as Error).message;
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
    this.#tools.announce(report.headline);
    this.#onEnd();
  }

  /** Ends whatever is under way, and returns the signal that will end the next thing. */
  #halt(): AbortSignal {
    this.#stopper.abort();
    this.#stopper = new AbortController();
    this.status.value = undefined;
    this.tripProblem.value = '';
    return this.#stopper.signal;
  }

  #set(change: Partial<State>): void {
    this.notice.value = '';
    this.#state.value = { ...this.state, ...change };
  }
}
