/**
 * What the last check or run found. It reads from the top down: what happened, the maze, what we saw,
 * and one next step. All the rest waits behind a tab. A result for a text that has been edited since
 * says so first, and a pass of such a text is not shown as a pass at all.
 */
import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import {
  type Failure,
  type Outcome,
  type Report,
  WHOLE_SEARCH,
} from '../../../src/check/diagnose/report.js';
import { reportAsText } from '../../../src/check/diagnose/report-text.js';
import type { Field } from '../../state/state.js';
import { button } from '../../widgets/controls.js';
import type { Tools } from '../view.js';
import type { Check, FailedStart, Result, Shown } from './attempts.js';
import type { Bench } from './bench.js';
import { copyButton } from './copy-button.js';
import { folderChooser } from './folder-chooser.js';
import { Hints } from './hints.js';
import { type OtherViewTools, toLesson, toMazeViews } from './other-views.js';
import { output, stream } from './output.js';
import { Pictures, type PictureTools } from './pictures.js';
import { FIRST_HINTS } from './program/starters.js';
import { saveProgram } from './program/toolbar.js';
import { progress } from './progress.js';
import { celebration, faultCard, observations, reportHeading, warningsOf } from './report.js';
import { type Tab, type TabName, tabs } from './tabs.js';
import { boardLineOffer, boardList, difference } from './trace.js';

/** With fewer rules than this behind it, a program may have no search yet. */
const RULES_OF_A_SEARCH = 3;

export type ResultTools = PictureTools & OtherViewTools & Pick<Tools, 'state' | 'afterRender'>;

/** When there is a bug to find, warnings can wait. Otherwise they are the news. */
function putsWarningsAside({ failure, verdict }: Report): boolean {
  return failure !== null && verdict !== 'bad-output';
}

export class Results {
  readonly #tools: ResultTools;
  readonly #bench: Bench;
  readonly #hints: Hints;
  readonly #pictures: Pictures;
  readonly #tab: Field<TabName>;

  constructor(tools: ResultTools, bench: Bench) {
    this.#tools = tools;
    this.#bench = bench;
    this.#hints = new Hints(tools);
    this.#pictures = new Pictures(tools, bench, () => this.openTab('walk'));
    this.#tab = tools.state.field<TabName>('tab', { first: 'hints' });
  }

  openTab(name: TabName): void {
    this.#tab.value = name;
  }

  /** Opens the tab that suits a new result, and returns what a screen reader should say. */
  present(result: Result): string {
    const isAboutOutput = result.kind !== 'check' || result.report.verdict === 'bad-output';
    this.openTab(isAboutOutput ? 'maze' : 'hints');
    if (result.kind === 'run') return this.#runHeadline(result.outcome);
    return `${result.report.title}. ${result.report.headline}`.trim();
  }

  render(): TemplateResult {
    const { attempts } = this.#bench;
    const { shown, lastCheck } = attempts;
    const report = lastCheck?.report;
    const isStale = attempts.isStale(shown);
    const isOldPass = isStale && attempts.report?.verdict === 'pass';
    const isWithoutMaze = shown.kind === 'check' && !shown.report.failure && !isOldPass;
    const heading = isOldPass
      ? html`<h2>This version has not been checked</h2>
          <p>You have changed the program since the last check. Press <b>Check</b> before you send it to the judge.</p>`
      : html`${isStale ? html`<p class="stale-note">You have changed the program since.</p>` : nothing}${this.#heading(shown)}`;
    return html`<div
      class="results ${isStale && !isOldPass ? 'outdated' : ''}"
      part="side"
      tabindex="-1"
      data-shown=${shown.kind === 'waiting' ? `waiting-${shown.task}` : shown.kind}
      data-testid=${report ? 'program-verdict' : nothing}
      data-verdict=${report?.verdict ?? nothing}
      data-rule=${report ? (report.rule ?? '') : nothing}
      ?data-stale=${lastCheck !== undefined && attempts.isStale(lastCheck)}
    >
      <div class="finding">${heading}</div>
      ${this.#pictures.render(isOldPass)}
      ${isOldPass ? nothing : html`<div class="seen">${this.#seen(shown)}</div>`}
      ${tabs(this.#tabs(shown), this.#tab, isWithoutMaze ? undefined : 'maze')}
      <div class="links">${isOldPass ? nothing : this.#links(shown)}</div>
    </div>`;
  }

  /** It does not say whether a hidden answer was met. */
  #runHeadline({ headline, got }: Outcome): string {
    return this.#pictures.hidesAnswer && got !== null ? 'It ran to its end.' : headline;
  }

  #heading(shown: Shown): TemplateResult {
    switch (shown.kind) {
      case 'waiting':
        return progress(shown);
      case 'check':
        return reportHeading(shown.report, shown.gained);
      case 'failed-start':
        return reportHeading(shown.report);
      case 'run': {
        const [title, ...rest] = this.#runHeadline(shown.outcome).split(/(?<=[.:]) /);
        const more = rest.join(' ').replace(/^./, (first) => first.toUpperCase());
        return html`<h2><span class="quiet">One run:</span> ${title?.slice(0, -1)}</h2>
          <p>${more || 'Run tries only this maze. Check tries every rule.'}</p>`;
      }
      case 'maze':
        return html`<h2>Which rule does your program break?</h2>
          <p><b>Check</b> tries it on tiny mazes, simplest first, and shows the first that it gets wrong. <b>Run</b> tries it on this maze.</p>`;
    }
  }

  #seen(shown: Shown): unknown {
    const { attempts, program } = this.#bench;
    const { report, fault } = attempts;
    const trace = !this.#pictures.hidesAnswer && attempts.outcome.value?.trace;
    const said = report?.compileError?.output;
    return [
      report?.verdict === 'pass' && celebration(() => saveProgram(program)),
      'report' in shown && shown.report.verdict === 'not-checked' && this.#notChecked(shown),
      fault && faultCard(fault, (line) => this.#bench.goToCode(line)),
      report && observations(report),
      trace && difference(trace),
      report && !putsWarningsAside(report) && warningsOf(report),
      said &&
        html`<div class="output" data-testid="program-output">${stream('All that the compiler said', said)}</div>`,
    ].map((part) => part || nothing);
  }

  /** The reason has its cause and its cure in it. Another try cannot get past a limit of ours. */
  #notChecked({ kind, report, obstacle }: Check | FailedStart): TemplateResult {
    const again = (): void => (kind === 'check' ? this.#bench.check() : this.#bench.run());
    const canRetry = obstacle !== undefined && obstacle !== 'limit';
    const retry = canRetry ? button('Try again', again, { primary: true }) : nothing;
    return html`<div class="not-checked">
      <p>${report.headline}</p>
      ${obstacle === 'needs-folder' ? folderChooser(again) : retry}
    </div>`;
  }

  #tabs(shown: Shown): Record<TabName, Tab | undefined> {
    const { attempts, mazeBox, program } = this.#bench;
    const [outcome, { report, fault }] = [attempts.outcome.value, attempts];
    const { figure, hidesAnswer } = this.#pictures;
    const isRight = outcome !== undefined && outcome.got === outcome.expected && !hidesAnswer;
    const failure = shown.kind === 'check' || !isRight ? this.#pictures.failure : undefined;
    const trace = !hidesAnswer && outcome?.trace?.boards.length ? outcome.trace : undefined;
    const boards = trace
      ? guard([trace], () => boardList(trace))
      : failure?.boardLine && boardLineOffer(failure.boardLine);
    // A program that is far too slow was not run on its maze, so we cannot say that it printed nothing.
    const isUntold = report?.verdict === 'timeout' && !outcome?.stdout && !outcome?.stderr;
    const printed =
      outcome &&
      !isUntold &&
      html`<div class="output" data-testid="program-output">${guard([outcome], () => output(outcome))}</div>`;
    const warnings = report && putsWarningsAside(report) ? report.warnings.length : 0;
    const held = attempts.lastCheck?.report.held.length ?? 0;
    const mayLackSearch = held < RULES_OF_A_SEARCH && !fault && !isRight;
    const isUnknown = shown.kind === 'waiting' || report?.verdict === 'not-checked';
    const tab = (label: string, panel: unknown): Tab | undefined =>
      panel ? { label, panel } : undefined;
    return {
      hints: tab('Hints', failure && this.#nextStep(failure)),
      maze: tab(
        printed ? 'Maze and output' : report && !outcome ? 'Maze for Run' : 'Maze',
        html`${mazeBox.render(() => this.#bench.run())}${printed || nothing}`,
      ),
      boards: tab('Boards', boards),
      walk: tab('Walk', figure.hasWalk && figure.walk()),
      warnings: tab(`Warnings (${warnings})`, report && warnings > 0 && warningsOf(report)),
      start: tab(
        'How to start',
        program.autosave && mayLackSearch && !isUnknown && this.#hints.render(FIRST_HINTS),
      ),
    };
  }

  /** The hints, the chapter that would help, and after the last hint the offer of board lines. */
  #nextStep({ hints, boardLine }: Failure): unknown {
    const report = this.#bench.attempts.lastCheck?.report;
    if (hints.length === 0 && !report?.lesson) return undefined;
    const toBoards = button('Still stuck? Print your boards', () => this.openTab('boards'));
    return this.#hints.render(hints, {
      advice: report?.lesson?.startAgain ? WHOLE_SEARCH : undefined,
      beside: (isLast) =>
        html`${report && toLesson(this.#tools, report)}${isLast && boardLine ? toBoards : nothing}`,
    });
  }

  #links(shown: Shown): unknown {
    const { attempts, mazeBox } = this.#bench;
    const [outcome, { lastCheck }] = [attempts.outcome.value, attempts];
    const isOnChanged = shown.kind === 'check' && mazeBox.origin === 'changed';
    const maze = isOnChanged ? mazeBox.text.value : outcome?.maze;
    const board = outcome?.trace?.extra ?? this.#pictures.figure.chosen;
    const backToCheck = (): void => {
      if (lastCheck?.report.failure) mazeBox.choose('failing');
      attempts.showCheck();
      if (lastCheck) this.present(lastCheck);
    };
    const isAway = lastCheck && shown.kind !== 'check' && shown.kind !== 'waiting';
    return html`${isAway ? button('Back to the check', backToCheck) : nothing}
      ${maze && toMazeViews(this.#tools, maze, board)}
      ${shown.kind === 'check' ? copyButton('Copy report', () => reportAsText(shown.report)) : nothing}
      ${'program' in shown ? html`<button type="button" class="to-code" @click=${() => this.#bench.goToCode()}>Back to the code</button>` : nothing}`;
  }
}
