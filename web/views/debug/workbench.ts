/** One program being worked on: its editor, its buttons, and its results. */
import { batch, computed, effect, signal } from '@preact/signals-core';
import { html, nothing, type TemplateResult } from 'lit';
import type { Report } from '../../../src/check/diagnose/report.js';
import type { RuleId } from '../../../src/check/ladder/rules.js';
import { recognise } from '../../../src/check/languages/languages.js';
import { formatMaze } from '../../../src/model/maze.js';
import { compilersFolder, warm } from '../../runners/compilers.js';
import type { ProgramText } from '../../runners/protocol.js';
import { button } from '../../widgets/controls.js';
import type { Tools } from '../view.js';
import { Attempts, type Check, type Result } from './attempts.js';
import type { Bench } from './bench.js';
import { type EarlierResults, fromEarlierResults } from './earlier-results.js';
import { Intake, SIZE_LIMIT } from './intake.js';
import { MazeBox, type Origin } from './maze-box.js';
import { Autosave, type AutosaveTools } from './program/autosave.js';
import { CurrentProgram, type NewProgram } from './program/current-program.js';
import { Editor } from './program/editor.js';
import { isOwnWork } from './program/starters.js';
import type { EditorProgram } from './program/store.js';
import { Toolbar } from './program/toolbar.js';
import { Results, type ResultTools } from './results.js';
import { climbOf, RuleMeter } from './rule-meter.js';

export type WorkbenchTools = ResultTools & AutosaveTools & Pick<Tools, 'mazeText' | 'emit'>;

export interface Exits {
  openFiles(files: readonly File[]): void;
  openRule(rule: RuleId): void;
  /** A check has ended. `isUnchanged` says that it was of the very program that `visit` was given. */
  checked?(report: Report, isUnchanged: boolean): void;
}

const STORAGE_WARNINGS = {
  refused: 'This browser will not keep your program. Save or copy it.',
  framed:
    'Press Save to keep your program. This page is inside another site, so some browsers, such as Safari, forget it when they close.',
};
const TOO_LONG = `This program is too long to show or check here. ${SIZE_LIMIT}. Press Save to get it as a file.`;

/** For the student's own program, which is stored. */
export function ownWorkbench(tools: WorkbenchTools, exits: Exits): Workbench {
  return new Workbench(tools, new CurrentProgram(new Autosave(tools)), exits);
}

/** For someone else's program, which is never stored. */
export function borrowedWorkbench(tools: WorkbenchTools, exits: Exits): Workbench {
  return new Workbench(tools, new CurrentProgram(), exits);
}

export class Workbench implements Bench {
  readonly program: CurrentProgram;
  readonly attempts: Attempts;
  readonly mazeBox: MazeBox;
  readonly notice = signal('');
  readonly intake: Intake = new Intake(this);
  readonly #tools: WorkbenchTools;
  readonly #exits: Exits;
  readonly #toolbar: Toolbar;
  readonly #meter: RuleMeter;
  readonly #results: Results;
  readonly #editor = signal<Editor | undefined>(undefined);
  #visited: EditorProgram | undefined;

  constructor(tools: WorkbenchTools, program: CurrentProgram, exits: Exits) {
    this.#tools = tools;
    this.#exits = exits;
    this.program = program;
    this.attempts = new Attempts(tools, program, (result) => this.#conclude(result));
    this.mazeBox = new MazeBox(tools, program.autosave, (origin) => this.#showMazeFrom(origin));
    this.#results = new Results(tools, this);
    this.#meter = new RuleMeter(exits.openRule);
    this.#toolbar = new Toolbar(program, {
      openFiles: exits.openFiles,
      load: (loaded) => this.load(loaded),
      forget: () => this.#forget(),
    });
    effect(() => {
      if (!tools.onShow.value) return;
      this.#editor.value ??= this.#makeEditor();
      this.#editor.value.show(this.#editable, this.#faultyLine);
    });
    this.#followPageMaze();
    this.#warmCompilers();
    this.#adoptEarlierResults();
  }

  render(): TemplateResult {
    const { attempts, program } = this;
    const stop = (): void => {
      attempts.stop();
      this.notice.value = 'Stopped.';
    };
    const risk = program.autosave?.risk.value;
    // These last as long as their cause, so they have a line of their own, apart from the notices.
    const warning = program.isTooLong ? TOO_LONG : risk && STORAGE_WARNINGS[risk];
    const isWaiting = attempts.shown.kind === 'waiting';
    return html`<div class="workbench" @click=${(event: Event) => this.#keepFocus(event)}>
      <div class="desk">
        ${this.#toolbar.render()}
        ${warning ? html`<p class="warning" role="alert">${warning}</p>` : nothing}
        ${this.#editor.value?.render()}
        ${this.notice.value ? html`<p class="notice" role="alert">${this.notice.value}</p>` : nothing}
        <div class="check-bar">
          <button type="button" class="primary" data-testid="program-check" @click=${() => this.check()}>Check</button>
          <button type="button" class="run" data-testid="program-run" title="Run your program on the maze in the picture (Ctrl+Shift+Enter)" @click=${() => this.run()}>Run</button>
          ${isWaiting ? button('Stop', stop) : this.mazeBox.chooser()}
          <p id="editor-keys" class="quiet"><span><kbd>Ctrl+Enter</kbd> checks.</span> <span><kbd>Tab</kbd> indents.</span> <span><kbd>Esc</kbd> leaves the editor.</span></p>
        </div>
      </div>
      <div class="bench">${this.#meter.render(climbOf(attempts))}${this.#results.render()}</div>
    </div>`;
  }

  /** Puts a whole new program in the editor. */
  load(program: NewProgram): void {
    const before = this.program.value.source;
    batch(() => {
      this.attempts.clear();
      this.program.replace(program);
      const isKept =
        this.program.autosave && isOwnWork(before) && before !== this.program.value.source;
      this.notice.value = isKept ? 'The program that was here is under Earlier.' : '';
    });
  }

  /** Opens someone else's program, with its report if it has one. */
  visit(program: EditorProgram, report: Report | undefined): void {
    this.mazeBox.clear();
    this.attempts.forget();
    this.load(program);
    this.#visited = this.program.value;
    this.#editor.value?.forgetUndo();
    if (report) this.#present(this.attempts.adopt(report));
  }

  check(): void {
    if (this.#hasProgram()) this.attempts.check();
  }

  run(): void {
    const { maze, error } = this.mazeBox.reading.value;
    if (!maze || error) {
      this.mazeBox.choose(this.mazeBox.origin);
      this.notice.value = 'The maze has a mistake. Fix it, and press Run again.';
    } else if (this.#hasProgram()) this.attempts.run(formatMaze(maze));
  }

  goToCode(line?: number): void {
    this.#editor.value?.focus(line);
  }

  /** A program that is too long would freeze the editor, so the editor stays empty. */
  get #editable(): ProgramText {
    const { value, isTooLong } = this.program;
    return isTooLong ? { source: '', language: value.language } : value;
  }

  get #faultyLine(): number | undefined {
    const { shown, fault } = this.attempts;
    return this.attempts.isStale(shown) ? undefined : fault?.line;
  }

  /** The page's maze can be edited in another view. A run on what it was must then leave the picture. */
  #followPageMaze(): void {
    effect(() => {
      const { shown } = this.attempts;
      if (shown.kind !== 'run' || this.mazeBox.origin !== 'page' || !this.#tools.onShow.value)
        return;
      const { maze } = this.mazeBox.reading.value;
      if (maze && formatMaze(maze) !== shown.outcome.maze) this.attempts.showMaze();
    });
  }

  /** It waits until the text shows its language, so that a first few letters fetch no wrong compiler. */
  #warmCompilers(): void {
    const { running, settings } = this.#tools;
    const wanted = computed(() => {
      const { source, language } = this.#editable;
      return running.value && isOwnWork(source) && recognise(source) ? language : undefined;
    });
    effect(() => {
      if (wanted.value) warm(compilersFolder(settings.value.compilers), wanted.value);
    });
  }

  #adoptEarlierResults(): void {
    const { state } = this.#tools;
    const earlier = state.field<EarlierResults | undefined>('results', { first: undefined });
    effect(() => {
      if (!earlier.value) return;
      const saved = fromEarlierResults(earlier.value);
      earlier.value = undefined;
      this.attempts.restore(saved);
      const failure = saved.shown.kind === 'check' && saved.shown.report.failure;
      if (failure) this.mazeBox.offer(failure);
    });
  }

  /** The picture follows the box. The check's own mazes are shown with their report. */
  #showMazeFrom(origin: Origin): void {
    const isOfCheck = origin === 'failing' || origin === 'changed';
    this.notice.value = '';
    if (isOfCheck && this.attempts.lastCheck?.report.failure) this.attempts.showCheck();
    else {
      this.attempts.showMaze();
      this.#results.openTab('maze');
    }
  }

  /** Some buttons go once they are pressed, and the keyboard's focus must then have somewhere to be. */
  #keepFocus({ target }: Event): void {
    this.#tools.afterRender((root) => {
      const isGone = !(target as Node).isConnected || (target as Element).closest('[hidden]');
      if (isGone && (!root.activeElement || root.activeElement === target))
        root.querySelector<HTMLElement>('.results')?.focus({ preventScroll: true });
    });
  }

  #hasProgram(): boolean {
    const isBlank = this.#editable.source.trim() === '';
    this.notice.value = isBlank ? 'Type or paste your program first.' : '';
    return !isBlank;
  }

  #forget(): void {
    batch(() => {
      this.attempts.forget();
      this.mazeBox.clear();
      this.program.autosave?.forget();
      this.notice.value = 'Your programs are forgotten.';
    });
    this.#editor.value?.forgetUndo();
  }

  #makeEditor(): Editor {
    return new Editor(this.#editable, {
      typed: (source) =>
        batch(() => {
          this.notice.value = '';
          this.program.type(source);
        }),
      replacing: () => this.program.autosave?.setAside(),
      tooLong: (characters) => this.intake.sayTooLong(characters),
      diverts: (text) => this.intake.divertFromEditor(text),
      check: () => this.check(),
      run: () => this.run(),
    });
  }

  #conclude(result: Result): void {
    this.#present(result);
    if (result.kind !== 'check') return;
    const { verdict, rule } = result.report;
    if (this.program.autosave) this.#tools.emit('maze-checked', { verdict, rule });
    this.#exits.checked?.(result.report, this.#wasOfVisited(result));
  }

  /** An edit that was undone has still dropped the file's bytes, which may change the verdict. */
  #wasOfVisited({ program }: Check): boolean {
    const { source, language, bytes } = this.#visited ?? {};
    const isSameText = program.source === source && program.language === language;
    return isSameText && this.program.value.bytes === bytes;
  }

  #present(result: Result): void {
    const { announce, afterRender, running } = this.#tools;
    if (result.kind === 'check') {
      const { failure, verdict } = result.report;
      if (failure) this.mazeBox.offer(failure);
      else if (verdict === 'pass') this.mazeBox.withdraw();
    }
    announce(this.#results.present(result));
    afterRender((root) => {
      if (this.#faultyLine) this.#editor.value?.scrollTo(this.#faultyLine);
      for (const pane of root.querySelectorAll('.printed')) pane.scrollTop = 0;
      // The page does not move for a student who has scrolled away from the element.
      if (running.value) bringIntoSight(root.querySelector('.bench'));
    });
  }
}

/** Under the editor, the results have a scroll margin that leaves the last lines of code in sight. */
function bringIntoSight(results: Element | null): void {
  const { top = 0, height = 0 } = results?.getBoundingClientRect() ?? {};
  if (top >= 0 && top + Math.min(height, 0.6 * innerHeight) <= innerHeight) return;
  results?.scrollIntoView({ block: height > innerHeight / 2 ? 'start' : 'nearest' });
}
