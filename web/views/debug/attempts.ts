/** Checks and runs of the program in the editor, and what came of them. It knows no DOM. */
import { batch, signal } from '@preact/signals-core';
import { notChecked } from '../../../src/check/class/marks.js';
import { compileErrorReport } from '../../../src/check/diagnose/diagnose.js';
import type { Outcome, Report } from '../../../src/check/diagnose/report.js';
import type { Fault } from '../../../src/check/languages/language.js';
import { checkHere, compilersFolder, runHere } from '../../runners/compilers.js';
import type { Status, Submission } from '../../runners/protocol.js';
import type { Field } from '../../state/state.js';
import type { Tools } from '../view.js';
import type { Draft } from './program/draft.js';

export interface Checked extends Submission {
  readonly report: Report;
  /** How many more rules held than in the check before. */
  readonly gained: number;
}

/** One run: its outcome, or else the report that it did not compile. */
export interface Ran extends Submission {
  readonly outcome?: Outcome;
  readonly report?: Report;
}

interface Findings {
  readonly checked?: Checked | undefined;
  /** While there is one, it is on show in place of the check. */
  readonly ran?: Ran | undefined;
  /** The student has turned from the check's maze to another. */
  readonly turnedAway?: boolean;
  /** It outlives `checked`, which ends when the next check begins. */
  readonly heldBefore?: number | undefined;
}

interface Underway {
  readonly folder: URL | undefined;
  readonly stopped: AbortSignal;
  readonly onStatus: (status: Status) => void;
}

export type Ended = 'check' | 'run';

type AttemptTools = Pick<Tools, 'state' | 'settings' | 'announce'>;

export class Attempts {
  /** While the program is being compiled or run. */
  readonly status = signal<Status | undefined>(undefined);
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
    const { stopped, folder, onStatus } = this.#begin('Checking your program.');
    this.#set({ checked: undefined });
    const result = await checkHere(folder, program, stopped, onStatus);
    if (stopped.aborted) return;
    this.report(program, 'report' in result ? result.report : notChecked(result.obstacle.message));
  }

  async run(maze: string): Promise<void> {
    const { program } = this.#draft;
    const { stopped, folder, onStatus } = this.#begin('Running your program.');
    const result = await runHere(folder, program, maze, stopped, onStatus);
    if (stopped.aborted) return;
    if ('obstacle' in result)
      return this.#end('run', { ran: { ...program, report: notChecked(result.obstacle.message) } });
    const ran = 'outcome' in result ? result : { report: compileErrorReport(result.compileError) };
    this.#end('run', { ran: { ...program, ...ran } });
  }

  report(program: Submission, report: Report): void {
    const { heldBefore } = this.results;
    const held = report.held.length;
    const climbed = report.verdict !== 'compile-error' && report.verdict !== 'not-checked';
    this.#end('check', {
      checked: { ...program, report, gained: held - (heldBefore ?? held) },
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
    return this.#stopper.signal;
  }

  #begin(announcement: string): Underway {
    const stopped = this.stop();
    const onStatus = (status: Status): void => {
      if (!stopped.aborted) this.status.value = status;
    };
    onStatus({ held: [], rule: null, activity: 'Starting' });
    this.#set({ ran: undefined, turnedAway: true });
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
