/** "My program prints 13 on this maze": the mistakes that give that number. */
import { html, nothing, type TemplateResult } from 'lit';
import { type Mistake, mistakes } from '../../../src/api/debug/catalogue.js';
import { type Habits, printedBy } from '../../../src/api/debug/habits.js';
import { CONTEST_MAX_SIZE } from '../../../src/api/limits.js';
import type { Maze } from '../../../src/api/maze.js';
import { censusOf } from '../../../src/api/study.js';
import { counted } from '../../../src/api/words.js';
import { guessPrompt } from '../../parts/answer.js';
import { button, numberPrompt } from '../../parts/controls.js';
import type { Playback } from '../../state/playback.js';
import type { Session } from '../../state/session.js';
import { Slices } from '../../state/slices.js';
import type { Puzzle } from '../../state/workspace.js';
import type { Screen, View } from '../view.js';
import { Replay } from './replay.js';

/** States to spend on the variants of one mistake that each search the whole maze. */
const STATE_BUDGET = 10_000_000;

/** A cap on visits and a shared board both cut a search short. Of the rest, a heavy maze gets a sample. */
function affordable(variants: readonly Habits[], states: number): readonly Habits[] {
  const isQuick = ({ cap, quirks }: Habits): boolean =>
    cap !== undefined || quirks?.[0] === 'shared-board';
  const slow = variants.filter((habits) => !isQuick(habits));
  const stride = Math.ceil(slow.length / Math.max(3, STATE_BUDGET / states));
  return [...variants.filter(isQuick), ...slow.filter((_, index) => index % stride === 0)];
}

export class OwnMaze implements View {
  readonly #session: Session;
  readonly #replay: Replay;
  readonly #slices: Slices;
  #printed: number | undefined;
  #matches: Mistake[] = [];
  #tried = 0;

  constructor(session: Session) {
    this.#session = session;
    this.#replay = new Replay(session);
    this.#slices = new Slices(session);
  }

  get playback(): Playback {
    return this.#replay.playback;
  }

  open(): void {
    this.#printed = undefined;
    this.#matches = [];
    this.#slices.stop();
    this.#replay.close();
  }

  run(awake: boolean): void {
    this.playback.run(awake);
    this.#slices.run(awake);
  }

  render(puzzle: Puzzle): Screen {
    const { maze } = puzzle;
    const scene = { maze, bessie: maze.start };
    if (maze.size > CONTEST_MAX_SIZE) {
      return {
        scene,
        side: html`<p>This takes mazes up to ${CONTEST_MAX_SIZE}×${CONTEST_MAX_SIZE}. Try “Find my bug” instead.</p>`,
      };
    }
    if (this.#session.concealed)
      return { scene, side: html`<p>This gives the answer away.</p>${guessPrompt(this.#session)}` };
    const replay = this.#replay.render();
    const elsewhere =
      replay && replay.scene.maze !== maze
        ? html`<p class="quiet">Shown on a smaller maze, where it is easier to follow.</p>`
        : nothing;
    const ask = this.#session.act((printed: number) => this.#ask(puzzle, printed));
    return {
      scene,
      ...replay,
      side: html`${numberPrompt('On this maze, my program prints', 'Explain', ask)}
        <p role="status">${this.#summary(puzzle)}</p>
        ${this.#slices.busy ? html`<progress aria-label="Mistakes tried" max=${mistakes().length} value=${this.#tried}></progress>` : nothing}
        ${this.#matches.map((mistake) => this.#match(mistake, maze))}${replay?.side}${elsewhere}`,
    };
  }

  #summary({ solution: { count } }: Puzzle): string {
    const printed = this.#printed;
    if (printed === undefined)
      return 'Paste the maze into the text box, then type the number to see which mistakes give it.';
    if (printed === count) return `${count} is right.`;
    if (this.#slices.busy) return 'Trying each known mistake…';
    const { length } = this.#matches;
    if (length === 0) return `The answer is ${count}. No known mistake gives ${printed} here.`;
    return `The answer is ${count}. We know ${counted(length, 'mistake')} that can give ${printed}. One number is only a clue: “Find my bug” makes sure.`;
  }

  #match(mistake: Mistake, maze: Maze): TemplateResult {
    return html`<div class="match">
      <p><b>${mistake.title}.</b> ${mistake.hint}</p>
      ${button(
        'Replay',
        this.#session.act(() => this.#replay.open(mistake, [maze])),
      )}
    </div>`;
  }

  #ask({ maze, solution }: Puzzle, printed: number): void {
    this.open();
    this.#printed = printed;
    if (printed !== solution.count) this.#slices.start(this.#tryEach(maze, printed));
  }

  *#tryEach(maze: Maze, printed: number): Generator<void> {
    const { cellStates } = censusOf(maze);
    this.#tried = 0;
    for (const mistake of mistakes()) {
      for (const habits of affordable(mistake.variants, cellStates)) {
        yield;
        if (printedBy(habits, maze) !== printed) continue;
        this.#matches.push({ ...mistake, variants: [habits] });
        break;
      }
      this.#tried++;
    }
  }
}
