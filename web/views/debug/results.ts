/** Beside the code: what the last check or run found, the maze, and what the program printed. */
import { computed } from '@preact/signals-core';
import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import type { Failure, Outcome, Report } from '../../../src/check/diagnose/report.js';
import { reportAsText } from '../../../src/check/diagnose/report-text.js';
import { formatNumber } from '../../../src/messages/words.js';
import { formatMaze, readMaze, sameGrid } from '../../../src/model/maze.js';
import { button } from '../../widgets/controls.js';
import type { Tools } from '../view.js';
import type { Bench } from './bench.js';
import { copyButton } from './copy-button.js';
import { Figure, type FigureTools, type Subject } from './figure.js';
import { Hints } from './hints.js';
import { type LeadTools, toLesson, toOtherViews } from './leads.js';
import { output, stream } from './output.js';
import { FIRST_HINTS } from './program/starters.js';
import { saveProgram } from './program/toolbar.js';
import { celebration, faultCard, progress, reportHeading, warningsOf } from './report.js';
import { boardLineOffer, trace } from './trace.js';
import { welcome } from './welcome.js';

/** With fewer rules than this behind it, a program may have no search yet. */
const RULES_OF_A_SEARCH = 3;

export type ResultTools = FigureTools &
  LeadTools &
  Pick<Tools, 'state' | 'afterRender' | 'puzzle' | 'workspace'>;

export class Results {
  readonly figure: Figure;
  readonly #tools: ResultTools;
  readonly #bench: Bench;
  readonly #hints: Hints;
  readonly #outcome = computed((): Outcome | undefined => this.#bench.attempts.outcome);

  constructor(tools: ResultTools, bench: Bench) {
    this.#tools = tools;
    this.#bench = bench;
    this.#hints = new Hints(tools);
    this.figure = new Figure(tools, () => this.#subject());
  }

  /** The page's maze is on show, and its answer is waiting for a guess. */
  get hidesAnswer(): boolean {
    const [{ maze, answer }, subject] = [this.#tools.puzzle.value, this.figure.subject.value];
    return !answer && subject !== undefined && sameGrid(maze, subject.maze) && !this.#report;
  }

  /** The report on show. */
  get #report(): Report | undefined {
    return this.#bench.attempts.shown?.report;
  }

  /** The check's failure, which also holds for a run on its maze. */
  get #failure(): Failure | undefined {
    const failure = this.#bench.attempts.results.checked?.report.failure;
    return failure && failure.maze === this.#outcome.value?.maze ? failure : undefined;
  }

  render(): TemplateResult {
    const { attempts, mazeBox } = this.#bench;
    const { report } = attempts.results.checked ?? {};

    const walk = this.figure.walk();
    const isCrowded = walk !== nothing || mazeBox.reading.value.error !== undefined;
    // One node in every state, so that the maze box keeps its focus and its undo.
    return html`<div
      class="results"
      part="side"
      tabindex="-1"
      data-testid=${report ? 'program-verdict' : nothing}
      data-verdict=${report?.verdict ?? nothing}
      data-rule=${report ? (report.rule ?? '') : nothing}
    >
      <div class="finding">${this.#heading()}${this.#links()}</div>
      <div class="maze-side ${isCrowded ? 'crowded' : ''}">
        ${this.figure.picture()}${walk}${mazeBox.render(() => this.#bench.run())}
      </div>
      <div class="notes" tabindex="0" role="group" aria-label="Notes and output">${this.#notes()}</div>
    </div>`;
  }

  #subject(): Subject | undefined {
    const outcome = this.#outcome.value;
    if (!outcome) {
      const { maze, error } = this.#bench.mazeBox.reading.value;
      return maze && { maze, outOfDate: error !== undefined };
    }
    const maze = readMaze(outcome.maze);
    const { maze: pageMaze, answer } = this.#tools.puzzle.value;
    if (outcome.trace?.missing && (answer || !sameGrid(maze, pageMaze)))
      return { maze, walk: outcome.trace.walk, lostAt: outcome.trace.lostAt };
    return { maze, walk: this.#failure?.walk };
  }

  /** Of the run on show. It does not say whether a hidden answer was met. */
  runHeadline({ headline, got }: Outcome): string {
    return this.hidesAnswer && got !== null ? 'It ran to its end.' : headline;
  }

  #heading(): unknown {
    const { attempts } = this.#bench;
    const { checked, ran } = attempts.results;
    const status = attempts.status.value;
    if (status) return progress(status);
    if (ran?.report) return reportHeading(ran.report);
    if (ran?.outcome) {
      const [title, ...rest] = this.runHeadline(ran.outcome).split(/(?<=[.:]) /);
      return html`<h2><span class="quiet">One run:</span> ${title?.slice(0, -1)}</h2>
        <p>${rest.join(' ').replace(/^./, (first) => first.toUpperCase()) || 'Run tries only this maze. Check tries every rule.'}</p>`;
    }
    if (checked && attempts.shown) return reportHeading(checked.report, checked.gained);
    return html`<h2>Which rule does your program break?</h2>
      <p><b>Check</b> tries it on tiny mazes, simplest first, and shows the first that it gets wrong. <b>Run</b> tries it on this maze.</p>`;
  }

  #links(): unknown {
    const { attempts } = this.#bench;
    const { checked } = attempts.results;
    const [outcome, maze] = [this.#outcome.value, this.figure.subject.value?.maze];
    const board = outcome?.trace?.extra ?? this.figure.chosen;
    const elsewhere = outcome && maze && toOtherViews(this.#tools, formatMaze(maze), board);
    if (!checked) return elsewhere && html`<div class="links">${elsewhere}</div>`;
    const { report } = checked;
    return attempts.shown === checked
      ? html`<div class="links">${toLesson(this.#tools, report)}${elsewhere}${copyButton('Copy report', () => reportAsText(report))}</div>`
      : html`<div class="links">${button('Back to the check', () => attempts.turnTo('check'))}${elsewhere}</div>`;
  }

  #answers({ got, expected, stdout }: Outcome): TemplateResult {
    const hidden = this.hidesAnswer;
    const tone = hidden || got === null ? 'unknown' : got === expected ? 'same' : 'differs';
    return html`<div class="answers">
      <div class="tally">
        <h3>Right answer</h3>
        ${hidden ? button('Show the answer', () => this.#tools.workspace.reveal()) : this.figure.answer()}
      </div>
      <div class="tally ${tone}"><h3>Yours</h3> <strong>${got === null ? (/\d/.test(stdout) ? '?' : 'none') : formatNumber(got)}</strong></div>
    </div>`;
  }

  #notes(): unknown {
    const { attempts, draft } = this.#bench;
    const { checked } = attempts.results;
    const [{ shown, fault }, outcome, report] = [attempts, this.#outcome.value, this.#report];
    if (attempts.status.value) return nothing;
    if (!shown) return welcome(this.#bench, this.#hints);

    const isCheck = shown === checked;
    const isRight = outcome !== undefined && outcome.got === outcome.expected && !this.hidesAnswer;
    const failure = isCheck || !isRight ? this.#failure : undefined;
    const hints = this.#hints.render(failure?.hints ?? []);
    const said =
      report?.compileError && stream('All that the compiler said', report.compileError.output);
    const printed = outcome ? guard([outcome], () => output(outcome)) : said;
    const isBeginning =
      (checked?.report.held.length ?? 0) < RULES_OF_A_SEARCH && !fault && !isRight;
    return html`${outcome ? this.#answers(outcome) : nothing}
      ${attempts.isStale(shown) ? html`<p class="stale-note">You have changed the program since.</p>` : nothing}
      ${report?.verdict === 'pass' ? celebration(report, () => saveProgram(draft)) : nothing}
      ${fault ? faultCard(fault, (line) => this.#bench.goToLine(line)) : nothing}
      ${outcome?.trace && !this.hidesAnswer ? trace(outcome.trace) : nothing}
      ${report?.failure?.findings.map((finding) => html`<p>${finding}</p>`)}
      ${isCheck ? hints : nothing}
      ${warningsOf(report, (code) => code !== 'debug-output')}
      ${printed ? html`<div class="output" data-testid="program-output">${printed}</div>` : nothing}
      ${warningsOf(report, (code) => code === 'debug-output')}
      ${isCheck ? nothing : hints}
      ${failure?.boardLine && !outcome?.trace?.boards.length ? boardLineOffer(failure.boardLine) : nothing}
      ${isBeginning && draft.keeper ? this.#hints.render(FIRST_HINTS, 'How do I start?') : nothing}`;
  }
}
