/** Checks, runs and trips of the program in the editor, and what came of them. It knows no DOM. */
import { batch, signal } from '@preact/signals-core';
import { compileErrorReport } from '../../../src/check/diagnose/diagnose.js';
import type { Outcome, Report } from '../../../src/check/diagnose/report.js';
import type { Fault } from '../../../src/check/languages/language.js';
import { fingerprintOf } from '../../../src/check/trip/file.js';
import { readRecord } from '../../../src/check/trip/record.js';
import { isRecord, readTrip, TripError } from '../../../src/check/trip/trip.js';
import { checkHere, compilersFolder, runHere } from '../../runners/compilers.js';
import type { Obstacle, Status, Submission } from '../../runners/protocol.js';
import type { Field } from '../../state/state.js';
import type { Tools } from '../view.js';
import type { Draft } from './program/draft.js';

export interface Checked extends Submission {
  readonly report: Report;
  /** How many more rules held than in the check before. */
  readonly gained: number;
  /** It is from a trip, on which the program may have been mended. */
  readonly mayDiffer: boolean;
}

/** One run: its outcome, or else the report that it did not compile. */
export interface Ran extends Submission {
  readonly outcome?: Outcome;
  readonly report?: Report;
}

/** The program is to be run in the student's own IDE. */
export interface Trip {
  /** Why, unless it is Java or they asked. */
  readonly obstacle?: Obstacle | undefined;
  /** To be run before the check's own. */
  readonly maze?: string | undefined;
  readonly pasted: string;
}

interface Findings {
  readonly checked?: Checked | undefined;
  /** While there is one, it is on show in place of the check. */
  readonly ran?: Ran | undefined;
  /** The student has turned from the check's maze to another. */
  readonly turnedAway?: boolean;
  readonly trip?: Trip | undefined;
  /** It outlives `checked`, which ends when the next check begins. */
  readonly heldBefore?: number | undefined;
}

interface Underway {
  readonly folder: URL | undefined;
  readonly stopped: AbortSignal;
  readonly onStatus: (status: Status) => void;
}

export type Ended = 'check' | 'run' | 'trip';

type AttemptTools = Pick<Tools, 'state' | 'settings' | 'announce'>;

function isRecordOf(pasted: string, { source, language }: Submission): boolean {
  return isRecord(pasted) && readRecord(pasted).fingerprint === fingerprintOf(source, language);
}

export class Attempts {
  /** While the program is being compiled or run. */
  readonly status = signal<Status | undefined>(undefined);
  readonly tripProblem = signal('');
  readonly #results: Field<Findings>;
  readonly #tools: AttemptTools;
  readonly #draft: Draft;
  readonly #onEnd: (ended: Ended) => void;
  #stopper = new AbortController();

  constructor(tools: AttemptTools, draft: Draft, onEnd: (ended: Ended) => void) {
    this.#results = tools.state.field<Findings>('results', { first: {} });
    this.#tools = tools;
    this.#draft = draft;
    this.#onEnd = onEnd;
  }

  get results(): Findings {
    return this.#results.value;
  }

  /** The check or the run that is on show. */
  get shown(): Ran | undefined {
    const { checked, ran, turnedAway } = this.results;
    return ran ?? (turnedAway ? undefined : checked);
  }

  get outcome(): Outcome | undefined {
    return this.shown?.outcome ?? this.shown?.report?.failure ?? undefined;
  }

  get fault(): Fault | undefined {
    return this.outcome?.fault ?? this.shown?.report?.compileError?.fault;
  }

  /** Whether it is about another text than the one in the editor. */
  isStale({ source, language }: Submission): boolean {
    const { program } = this.#draft;
    return source !== program.source || language !== program.language;
  }

  async check(): Promise<void> {
    const { program } = this.#draft;
    const { checked, trip } = this.results;
    const pasted = checked && !this.isStale(checked) ? trip?.pasted : '';
    if (program.language === 'java') return this.takeTrip({ pasted });
    const { stopped, folder, onStatus } = this.#begin('Checking your program.');
    this.#set({ checked: undefined });
    const result = await checkHere(folder, program, stopped, onStatus);
    if (stopped.aborted) return;
    if ('report' in result) this.report(program, result.report);
    else await this.takeTrip({ obstacle: result.obstacle, pasted });
  }

  async run(maze: string): Promise<void> {
    const { program } = this.#draft;
    if (program.language === 'java') return this.takeTrip({ maze });
    const { stopped, folder, onStatus } = this.#begin('Running your program.');
    const result = await runHere(folder, program, maze, stopped, onStatus);
    if (stopped.aborted) return;
    if ('obstacle' in result) return this.takeTrip({ obstacle: result.obstacle, maze });
    const ran = 'outcome' in result ? result : { report: compileErrorReport(result.compileError) };
    this.#end('run', { ran: { ...program, ...ran } });
  }

  async takeTrip({ pasted = '', ...why }: Partial<Trip> = {}): Promise<void> {
    const checked = why.maze ? this.results.checked : undefined;
    this.#end('trip', { checked, ran: undefined, turnedAway: true, trip: { ...why, pasted: '' } });
    if (pasted) await this.paste(pasted);
  }

  /** What the trip's file printed. */
  async paste(pasted: string): Promise<void> {
    const { program } = this.#draft;
    const stopped = this.stop();
    this.#set({ checked: undefined, ran: undefined, trip: { ...this.results.trip, pasted } });
    if (pasted.trim() === '') return;
    try {
      const report = await readTrip(pasted, program.source, program.language);
      if (!stopped.aborted) this.report(program, report, !isRecordOf(pasted, program));
    } catch (error) {
      if (!(error instanceof TripError)) throw error;
      if (!stopped.aborted) this.tripProblem.value = error.message;
    }
  }

  /** The program has come back from its trip. A record of just this text still stands. */
  async welcomeBack({ checked, trip }: Findings): Promise<void> {
    if (!trip) return;
    const stands = checked && isRecordOf(trip.pasted, this.#draft.program);
    await this.takeTrip({ ...trip, pasted: stands ? trip.pasted : '' });
  }

  report(program: Submission, report: Report, mayDiffer = false): void {
    const { heldBefore } = this.results;
    const held = report.held.length;
    const climbed = report.verdict !== 'compile-error' && report.verdict !== 'not-checked';
    this.#end('check', {
      checked: { ...program, report, mayDiffer, gained: held - (heldBefore ?? held) },
      heldBefore: climbed ? held : heldBefore,
      turnedAway: false,
    });
  }

  turnTo(place: 'check' | 'maze'): void {
    this.#set({ ran: undefined, turnedAway: place === 'maze' });
  }

  /** For a whole new program. */
  clear(): void {
    this.stop();
    this.#results.value = {};
  }

  /** Ends whatever is under way, and returns the signal that will end the next thing. */
  stop(): AbortSignal {
    this.#stopper.abort();
    this.#stopper = new AbortController();
    this.status.value = undefined;
    this.tripProblem.value = '';
    return this.#stopper.signal;
  }

  #begin(announcement: string): Underway {
    const stopped = this.stop();
    const onStatus = (status: Status): void => {
      if (!stopped.aborted) this.status.value = status;
    };
    onStatus({ held: [], rule: null, activity: 'Starting' });
    this.#set({ ran: undefined, trip: undefined, turnedAway: true });
    this.#tools.announce(announcement);
    return { stopped, onStatus, folder: compilersFolder(this.#tools.settings.value.compilers) };
  }

  #end(ended: Ended, change: Findings): void {
    batch(() => {
      this.stop();
      this.#set(change);
      this.#onEnd(ended);
    });
  }

  #set(change: Findings): void {
    this.#results.value = { ...this.results, ...change };
  }
}
