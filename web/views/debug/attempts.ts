/**
 * Checks and runs of the program in the editor, and what came of them. It knows no DOM.
 *
 * One thing is on show at a time, and `Shown` lists what it can be. The last check is kept while the
 * student runs the program or looks at another maze, so that they can go back to it.
 */
import { batch, computed, type ReadonlySignal, signal } from '@preact/signals-core';
import { notChecked } from '../../../src/check/class/marks.js';
import { compileErrorReport } from '../../../src/check/diagnose/diagnose.js';
import type { Outcome, Report } from '../../../src/check/diagnose/report.js';
import type { Fault } from '../../../src/check/languages/language.js';
import { checkHere, compilersFolder, runHere } from '../../runners/compilers.js';
import type { Obstacle, ProgramText, Status } from '../../runners/protocol.js';
import type { Field } from '../../state/state.js';
import type { Tools } from '../view.js';
import type { CurrentProgram } from './program/current-program.js';

interface Reported {
  readonly program: ProgramText;
  readonly report: Report;
  /** Set when the page could not run the program at all. */
  readonly obstacle?: Obstacle['kind'] | undefined;
}

export interface Check extends Reported {
  readonly kind: 'check';
  /** How many more rules held than in the check before. */
  readonly gained: number;
}

export interface SingleRun {
  readonly kind: 'run';
  readonly program: ProgramText;
  readonly outcome: Outcome;
}

/** Run was pressed, but the program did not compile, or the page could not run it. */
export interface FailedStart extends Reported {
  readonly kind: 'failed-start';
}

export interface Waiting {
  readonly kind: 'waiting';
  readonly task: 'check' | 'run';
  readonly status: Status;
  /** Since the button was pressed. */
  readonly seconds: number;
}

export type Result = Check | SingleRun | FailedStart;

/** With `maze`, the maze in the box is on show, and no result. */
export type Shown = Result | Waiting | { readonly kind: 'maze' };

export interface SavedAttempts {
  readonly shown: Exclude<Shown, Waiting>;
  /** It ends when the next check begins. */
  readonly lastCheck?: Check | undefined;
  /** The latest check that got as far as running its program, which the next is compared with. */
  readonly baseline?: Reported | undefined;
}

interface Underway {
  readonly folder: URL | undefined;
  readonly stopped: AbortSignal;
  readonly onStatus: (status: Status) => void;
}

const MAZE = { kind: 'maze' } as const;

const textOf = ({ source, language }: ProgramText): ProgramText => ({ source, language });

function reportOn({ kind, message }: Obstacle): Omit<Reported, 'program'> {
  return { report: notChecked(message), obstacle: kind };
}

/** Two texts are taken for versions of one program if half of the shorter one's lines are in both. */
function isSameProgram(a: ProgramText, b: ProgramText): boolean {
  const linesOf = ({ source }: ProgramText): Set<string> =>
    new Set(source.split('\n').flatMap((line) => (/\w/.test(line) ? line.trim() : [])));
  const [first, second] = [linesOf(a), linesOf(b)];
  const shared = [...first].filter((line) => second.has(line)).length;
  return a.language === b.language && 2 * shared >= Math.min(first.size, second.size);
}

export class Attempts {
  readonly #saved: Field<SavedAttempts>;
  readonly #waiting = signal<Waiting | undefined>(undefined);
  readonly #tools: Pick<Tools, 'settings' | 'announce'>;
  readonly #program: CurrentProgram;
  readonly #onEnd: (result: Result) => void;
  #stopper = new AbortController();

  /** The run on show: the one that Run made, or the one on which the check failed. */
  readonly outcome: ReadonlySignal<Outcome | undefined> = computed(() => {
    const { shown } = this;
    return shown.kind === 'run' ? shown.outcome : (this.report?.failure ?? undefined);
  });

  constructor(
    tools: Pick<Tools, 'state' | 'settings' | 'announce'>,
    program: CurrentProgram,
    onEnd: (result: Result) => void,
  ) {
    this.#saved = tools.state.field<SavedAttempts>('attempts', { first: { shown: MAZE } });
    this.#tools = tools;
    this.#program = program;
    this.#onEnd = onEnd;
  }

  get shown(): Shown {
    return this.#waiting.value ?? this.#saved.value.shown;
  }

  get lastCheck(): Check | undefined {
    return this.#saved.value.lastCheck;
  }

  /** The report on show. */
  get report(): Report | undefined {
    return 'report' in this.shown ? this.shown.report : undefined;
  }

  get fault(): Fault | undefined {
    return this.outcome.value?.fault ?? this.report?.compileError?.fault;
  }

  /** Whether it is a result for another text than the one in the editor. */
  isStale(shown: Shown): boolean {
    if (!('program' in shown)) return false;
    const { source, language } = this.#program.value;
    return shown.program.source !== source || shown.program.language !== language;
  }

  async check(): Promise<void> {
    const program = this.#program.value;
    const { stopped, folder, onStatus } = this.#begin('check');
    const previous = this.#baselineFor(program);
    const result = await checkHere(folder, { ...program, previous }, stopped, onStatus);
    if (stopped.aborted) return;
    this.#end(this.#record(program, 'report' in result ? result : reportOn(result.obstacle)));
  }

  async run(maze: string): Promise<void> {
    const program = this.#program.value;
    const { stopped, folder, onStatus } = this.#begin('run');
    const result = await runHere(folder, program, maze, stopped, onStatus);
    if (stopped.aborted) return;
    if ('outcome' in result) return this.#end({ kind: 'run', program: textOf(program), ...result });
    const why =
      'obstacle' in result
        ? reportOn(result.obstacle)
        : { report: compileErrorReport(result.compileError) };
    this.#end({ kind: 'failed-start', program: textOf(program), ...why });
  }

  /** Shows a report on the program in the editor that was made elsewhere, as in a class. */
  adopt(report: Report): Check {
    const shown = this.#record(this.#program.value, { report });
    this.#set({ shown });
    return shown;
  }

  restore(saved: SavedAttempts): void {
    this.#saved.value = saved;
  }

  showCheck(): void {
    this.#set({ shown: this.lastCheck ?? MAZE });
  }

  showMaze(): void {
    this.#set({ shown: MAZE });
  }

  /** For a newly opened or pasted program. It may be a new version, so the baseline stays. */
  clear(): void {
    this.stop();
    this.#set({ shown: MAZE, lastCheck: undefined });
  }

  forget(): void {
    this.stop();
    this.#saved.value = { shown: MAZE };
  }

  /** Ends whatever is under way. */
  stop(): void {
    this.#stopper.abort();
    this.#stopper = new AbortController();
    this.#waiting.value = undefined;
  }

  #baselineFor(program: ProgramText): Report | undefined {
    const { baseline } = this.#saved.value;
    return baseline && isSameProgram(baseline.program, program) ? baseline.report : undefined;
  }

  #record(checked: ProgramText, found: Omit<Reported, 'program'>): Check {
    const [program, { report }] = [textOf(checked), found];
    const gained = report.held.length - (this.#baselineFor(program) ?? report).held.length;
    const check: Check = { kind: 'check', program, gained, ...found };
    const ran = report.verdict !== 'compile-error' && report.verdict !== 'not-checked';
    this.#set({ lastCheck: check, ...(ran && { baseline: check }) });
    return check;
  }

  #begin(task: Waiting['task']): Underway {
    this.stop();
    const [stopped, began] = [this.#stopper.signal, Date.now()];
    let latest: Status = { held: [], rule: null, activity: 'Starting' };
    const onStatus = (status: Status): void => {
      latest = status;
      const seconds = Math.floor((Date.now() - began) / 1000);
      if (!stopped.aborted) this.#waiting.value = { kind: 'waiting', task, status, seconds };
    };
    const clock = setInterval(() => onStatus(latest), 1000);
    stopped.addEventListener('abort', () => clearInterval(clock));
    onStatus(latest);
    this.#set({ shown: MAZE, ...(task === 'check' && { lastCheck: undefined }) });
    this.#tools.announce(task === 'check' ? 'Checking your program.' : 'Running your program.');
    return { stopped, onStatus, folder: compilersFolder(this.#tools.settings.value.compilers) };
  }

  #end(shown: Result): void {
    batch(() => {
      this.stop();
      this.#set({ shown });
      this.#onEnd(shown);
    });
  }

  #set(change: Partial<SavedAttempts>): void {
    this.#saved.value = { ...this.#saved.value, ...change };
  }
}
