/** Replays a walk up to where a mistaken rule and the true one part ways. */
import { html, type TemplateResult } from 'lit';
import type { Board } from '../../../src/api/board.js';
import type { Mistake } from '../../../src/api/debug/catalogue.js';
import { findParting, type Parting } from '../../../src/api/debug/parting.js';
import { type Maze, readMaze } from '../../../src/api/maze.js';
import { smallBoard } from '../../draw/board.js';
import { WalkPlayer } from '../../parts/walk-player.js';
import type { Playback } from '../../state/playback.js';
import type { Session } from '../../state/session.js';
import type { Screen } from '../view.js';

function figure(caption: string, board: Board | null): TemplateResult {
  return html`<figure>${board ? smallBoard(board) : html`<span class="small-board absent">not here</span>`}<figcaption>${caption}</figcaption></figure>`;
}

export class Replay {
  readonly #player: WalkPlayer;
  #parting: Parting | undefined;

  constructor(session: Session) {
    this.#player = new WalkPlayer(session);
  }

  get playback(): Playback {
    return this.#player.playback;
  }

  /** Uses the first of these mazes that shows the mistake, or else the mistake's own tiny one. */
  open({ variants: [habits = {}], maze }: Mistake, mazes: readonly Maze[]): void {
    this.close();
    for (const candidate of [...mazes, readMaze(maze)])
      this.#parting ??= findParting(habits, candidate) ?? undefined;
    if (!this.#parting) return;
    this.#player.open(this.#parting.maze, this.#parting.route);
    this.playback.seek(this.#parting.step);
  }

  close(): void {
    this.#parting = undefined;
    this.#player.close();
  }

  render(): Screen | undefined {
    const { scene, state } = this.#player;
    if (!this.#parting || !scene || !state) return undefined;
    const { step, theirs, message, route } = this.#parting;
    const parted = this.playback.step >= step;
    return {
      scene: { ...scene, marks: { obstacle: [route.at(step).cell] } },
      below: this.#player.controls(),
      side: html`<div class="aside">
          ${figure('By the rules', state.board)}${figure('Your program', parted ? theirs : state.board)}
          ${this.#player.sentence()}
        </div>
        <p><b>They part ways at step ${step}, the marked cell.</b> ${message}</p>`,
    };
  }
}
