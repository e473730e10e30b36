/** One program on the bench: its editor, its buttons, and its results. */
import { batch, effect, signal } from '@preact/signals-core';
import { html, nothing, type TemplateResult } from 'lit';
import type { Report } from '../../../src/check/diagnose/report.js';
import type { RuleId } from '../../../src/check/ladder/rules.js';
import type { LanguageId } from '../../../src/check/languages/language.js';
import { formatMaze } from '../../../src/model/maze.js';
import type { Submission } from '../../runners/protocol.js';
import { button } from '../../widgets/controls.js';
import type { Tools } from '../view.js';
import { Attempts, type Ended } from './attempts.js';
import type { Bench } from './bench.js';
import { Intake } from './intake.js';
import { MazeBox } from './maze-box.js';
import { type Climb, Meter } from './meter.js';
import type { Draft } from './program/draft.js';
import { Editor } from './program/editor.js';
import { isOwnWork } from './program/starters.js';
import { Toolbar } from './program/toolbar.js';
import { Results, type ResultTools } from './results.js';

export type WorkbenchTools = ResultTools & Pick<Tools, 'mazeText' | 'onShow' | 'emit'>;

export interface Exits {
  openFiles(files: readonly File[]): void;
  openRule(rule: RuleId): void;
}

export class Workbench implements Bench {
  readonly draft: Draft;
  readonly attempts: Attempts;
  readonly mazeBox: MazeBox;
  readonly notice = signal('');
  readonly intake: Intake = new Intake(this);
  readonly #tools: WorkbenchTools;
  readonly #toolbar: Toolbar;
  readonly #meter: Meter;
  readonly #results: Results;
  readonly #editor = signal<Editor | undefined>(undefined);

  constructor(tools: WorkbenchTools, draft: Draft, { openFiles, openRule }: Exits) {
    this.#tools = tools;
    this.draft = draft;
    this.attempts = new Attempts(tools, draft, (ended) => this.#present(ended));
    this.mazeBox = new MazeBox(tools, (origin) => {
      this.notice.value = '';
      this.attempts.turnTo(origin === 'failing' ? 'check' : 'maze');
    });
    this.#results = new Results(tools, this);
    this.#meter = new Meter(openRule);
    this.#toolbar = new Toolbar(draft, {
      openFiles,
      load: (source, language) => this.load(source, language),
      forget: () => this.#forget(),
    });
    effect(() => {
      if (!tools.onShow.value) return;
      this.#editor.value ??= this.#makeEditor();
      this.#editor.value.show(draft.program, this.#faultyLine);
    });
  }

  render(): TemplateResult {
    const { attempts, draft } = this;
    const stop = (): void => {
      attempts.stop();
      this.notice.value = 'Stopped.';
    };
    const notice =
      this.notice.value ||
      (draft.keeper?.atRisk.value
        ? 'This browser will not keep your program. Save or copy it.'
        : '');
    return html`<div class="workbench" @click=${(event: Event) => this.#keepFocus(event)}>
      <div class="desk">
        ${this.#toolbar.render()}
        ${this.#editor.value?.render()}
        <div class="check-bar">
          <button type="button" class="primary" data-testid="program-check" @click=${() => this.check()}>Check</button>
          ${attempts.status.value ? button('Stop', stop) : nothing}
          <p role="alert">${notice}</p>
          <p id="editor-keys" class="quiet"><kbd>Ctrl+Enter</kbd> checks. <kbd>Tab</kbd> indents; <kbd>Esc</kbd> leaves the editor.</p>
        </div>
      </div>
      <div class="bench">${this.#meter.render(this.#climb)}${this.#results.render()}</div>
    </div>`;
  }

  /** A whole new program. */
  load(text: string, language?: LanguageId): void {
    const before = this.draft.program.source;
    batch(() => {
      this.attempts.clear();
      this.draft.replace(text, language);
      const isKept = this.draft.keeper && isOwnWork(before) && before !== this.draft.program.source;
      this.notice.value = isKept ? 'The program that was here is under Earlier.' : '';
    });
  }

  /** Someone else's program, with its report if it has one. */
  visit(program: Submission, report: Report | undefined): void {
    this.mazeBox.clear();
    this.load(program.source, program.language);
    this.#editor.value?.forgetUndo();
    if (report) this.attempts.report(this.draft.program, report);
  }

  check(): void {
    if (this.#hasProgram()) this.attempts.check();
  }

  run(): void {
    const { maze, error } = this.mazeBox.reading.value;
    if (!maze || error) this.notice.value = 'The maze has a mistake. Mend it, and press Run again.';
    else if (this.#hasProgram()) this.attempts.run(formatMaze(maze));
  }

  goToLine(line: number): void {
    this.#editor.value?.focusOn(line);
  }

  /** Some buttons go once they are pressed, and the keyboard must not be left with nowhere to be. */
  #keepFocus({ target }: Event): void {
    this.#tools.afterRender((root) => {
      if (!(target as Node).isConnected && !root.activeElement)
        root.querySelector<HTMLElement>('.results')?.focus({ preventScroll: true });
    });
  }

  #hasProgram(): boolean {
    const isBlank = this.draft.program.source.trim() === '';
    this.notice.value = isBlank ? 'Type or paste your program first.' : '';
    return !isBlank;
  }

  #forget(): void {
    batch(() => {
      this.attempts.clear();
      this.mazeBox.clear();
      this.draft.keeper?.forget();
      this.notice.value = 'Your programs are forgotten.';
    });
    this.#editor.value?.forgetUndo();
  }

  get #faultyLine(): number | undefined {
    const { shown, fault } = this.attempts;
    return shown && !this.attempts.isStale(shown) ? fault?.line : undefined;
  }

  get #climb(): Climb {
    const { checked } = this.attempts.results;
    if (!checked) return { held: [], rule: null, ...this.attempts.status.value, current: 'trying' };
    const { held, rule, verdict } = checked.report;
    const breaksRule = verdict === 'wrong-answer' || verdict === 'timeout';
    return { held, rule, current: breaksRule ? 'broken' : 'stopped' };
  }

  #makeEditor(): Editor {
    return new Editor(this.draft.program, {
      typed: (source) =>
        batch(() => {
          this.notice.value = '';
          this.draft.type(source);
        }),
      replacing: () => this.draft.keeper?.setAside(),
      diverts: (text) => this.intake.divertFromEditor(text),
      check: () => this.check(),
      run: () => this.run(),
    });
  }

  #present(ended: Ended): void {
    const { announce, emit, afterRender, running } = this.#tools;
    const { checked, ran } = this.attempts.results;
    if (ended === 'check' && checked) {
      const { verdict, rule, failure, title, headline } = checked.report;
      if (failure) this.mazeBox.offerFailing(failure.maze);
      announce(`${title}. ${headline}`);
      if (this.draft.keeper) emit('maze-checked', { verdict, rule });
    } else if (ran?.outcome) announce(this.#results.runHeadline(ran.outcome));
    else announce(ran?.report?.headline ?? '');
    this.#results.figure.play();
    afterRender((root) => {
      if (this.#faultyLine) this.#editor.value?.scrollTo(this.#faultyLine);
      for (const pane of root.querySelectorAll('.notes, .printed')) pane.scrollTop = 0;
      // A student who has scrolled away from the element is left in peace.
      if (running.value) bringIntoSight(root.querySelector('.bench'));
    });
  }
}

/** Its scroll margin leaves the end of the code in sight. */
function bringIntoSight(part: Element | null): void {
  const { top = 0, height = 0 } = part?.getBoundingClientRect() ?? {};
  if (top >= 0 && top + Math.min(height, 0.6 * innerHeight) <= innerHeight) return;
  part?.scrollIntoView({ block: height > innerHeight / 2 ? 'start' : 'nearest' });
}
