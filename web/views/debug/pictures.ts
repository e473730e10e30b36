/**
 * The row of pictures in a result: the maze, an experiment's changed maze, and the boards that matter.
 * With no result it has the maze in the box, so the maze that is drawn is always the one that Run takes.
 */
import { computed } from '@preact/signals-core';
import { html, nothing, type TemplateResult } from 'lit';
import {
  type Failure,
  HOW_CELLS_ARE_COUNTED,
  type Outcome,
} from '../../../src/check/diagnose/report.js';
import { formatNumber } from '../../../src/messages/words.js';
import { readMaze, sameGrid } from '../../../src/model/maze.js';
import { button } from '../../widgets/controls.js';
import type { Tools } from '../view.js';
import type { Bench } from './bench.js';
import { Figure, type FigureTools, proportionsOf, type Subject, stillPicture } from './figure.js';
import type { Origin } from './maze-box.js';
import { differingBoards } from './trace.js';
import { welcome } from './welcome.js';

export type PictureTools = FigureTools & Pick<Tools, 'puzzle' | 'workspace' | 'page'>;

/** The picture takes whatever room the words around it leave. */
function fitted(picture: unknown): TemplateResult {
  return html`<div class="room"><div class="fitted">${picture}</div></div>`;
}

export class Pictures {
  readonly figure: Figure;
  readonly #tools: PictureTools;
  readonly #bench: Bench;
  readonly #onWalk: () => void;
  readonly #changedMaze = computed(() => {
    const text = this.#bench.attempts.report?.failure?.experiments[0]?.maze;
    return text ? readMaze(text) : undefined;
  });

  /** `onWalk` is called when the student asks for the walk to a winning board. */
  constructor(tools: PictureTools, bench: Bench, onWalk: () => void) {
    this.#tools = tools;
    this.#bench = bench;
    this.#onWalk = onWalk;
    this.figure = new Figure(tools, () => this.#subject());
  }

  /** The page's maze is on show, and its answer is waiting for a guess. */
  get hidesAnswer(): boolean {
    const [{ maze, answer }, subject] = [this.#tools.puzzle.value, this.figure.subject.value];
    const isPages = subject !== undefined && sameGrid(maze, subject.maze);
    return !answer && isPages && !this.#bench.attempts.report;
  }

  /** The last check's failure, while its maze is on show: with the report, or after a run on it. */
  get failure(): Failure | undefined {
    const { lastCheck, outcome } = this.#bench.attempts;
    const failure = lastCheck?.report.failure;
    return failure && failure.maze === outcome.value?.maze ? failure : undefined;
  }

  /** A report with no failing maze has no pictures, unless the report itself has been put away. */
  render(isReportPutAway: boolean): unknown {
    const { report, outcome } = this.#bench.attempts;
    const subject = this.figure.subject.value;
    if (!subject || (report && !report.failure && !isReportPutAway)) return nothing;
    const [experiment] = report?.failure?.experiments ?? [];
    const changed = this.#changedMaze.value;
    const proportions = proportionsOf([subject.maze, changed ?? subject.maze]);
    const first = fitted(this.figure.picture());
    const mazes =
      experiment && changed
        ? html`${this.#compared('failing', first, 'Failing', outcome.value?.got ?? 0)}
          ${this.#compared('changed', fitted(stillPicture(changed, this.#tools)), 'Changed', experiment.got)}`
        : first;
    return html`<div class="pictures ${experiment ? 'compared' : ''}" .style=${proportions}>
      ${mazes}
      <div class="beside">${outcome.value ? this.#answers(outcome.value) : this.#welcome()}</div>
      <div class="key"><p class="quiet">${HOW_CELLS_ARE_COUNTED}</p>${this.figure.legend()}</div>
    </div>`;
  }

  #subject(): Subject | undefined {
    const outcome = this.#bench.attempts.outcome.value;
    if (!outcome) {
      const { maze, error } = this.#bench.mazeBox.reading.value;
      return maze && { maze, outOfDate: error !== undefined };
    }
    const [maze, { trace }] = [readMaze(outcome.maze), outcome];
    const { maze: pageMaze, answer } = this.#tools.puzzle.value;
    if (trace?.walk.length && (answer || !sameGrid(maze, pageMaze)))
      return { maze, walk: trace.walk, lostAt: trace.lostAt };
    return { maze, walk: this.failure?.walk };
  }

  #welcome(): unknown {
    const page = this.#tools.page.value;
    if (this.#bench.attempts.shown.kind !== 'maze') return nothing;
    const isOwn = this.#bench.program.autosave !== undefined;
    return welcome(this.#bench, isOwn && page !== undefined && !page.framed);
  }

  /** One of an experiment's two mazes. The one that Run takes is outlined. */
  #compared(origin: Origin, picture: unknown, name: string, got: number): TemplateResult {
    const { mazeBox } = this.#bench;
    const run = (): void => {
      mazeBox.choose(origin);
      this.#bench.run();
    };
    return html`<figure class=${mazeBox.origin === origin ? 'chosen' : ''}>
      ${picture}
      <figcaption>
        <span>${name}: it printed <b>${formatNumber(got)}</b></span>
        <button type="button" class="link" aria-label="Run the ${origin} maze" @click=${run}>Run</button>
      </figcaption>
    </figure>`;
  }

  /** A report's heading has the program's own answer in it, so only a run shows that here. */
  #answers({ got, expected, stdout, trace }: Outcome): TemplateResult {
    const { report } = this.#bench.attempts;
    const hidden = this.hidesAnswer;
    const tone = hidden || got === null ? 'unknown' : got === expected ? 'same' : 'differs';
    const answer = got === null ? (/\d/.test(stdout) ? '?' : 'none') : formatNumber(got);
    const yours = html`<div class="tally ${tone}"><h3>Yours</h3> <strong>${answer}</strong></div>`;
    const right = hidden
      ? button('Show the answer', () => this.#tools.workspace.reveal())
      : [
          this.figure.count(),
          report?.verdict === 'timeout' ? nothing : this.figure.boards(this.#onWalk),
        ];
    return html`<div class="answers">
        <div class="tally"><h3>${report ? 'Winning boards' : 'Right answer'}</h3>${right}</div>
        ${report ? nothing : yours}
      </div>
      ${trace && !hidden ? differingBoards(trace) : nothing}`;
  }
}
