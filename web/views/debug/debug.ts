/** Finding the bug in a student's program from the numbers that it prints. */
import { html } from 'lit';
import { choices } from '../../parts/controls.js';
import type { Playback } from '../../state/playback.js';
import type { Session } from '../../state/session.js';
import type { Puzzle } from '../../state/workspace.js';
import type { Screen, View } from '../view.js';
import { Interview } from './interview.js';
import { OwnMaze } from './own-maze.js';

export class DebugView implements View {
  readonly #session: Session;
  readonly #interview: View;
  readonly #ownMaze: View;
  #mode: View;

  constructor(session: Session) {
    this.#session = session;
    this.#ownMaze = new OwnMaze(session);
    this.#interview = this.#mode = new Interview(session);
  }

  get playback(): Playback | undefined {
    return this.#mode.playback;
  }

  open(puzzle: Puzzle): void {
    this.#ownMaze.open(puzzle);
  }

  run(awake: boolean): void {
    for (const mode of [this.#interview, this.#ownMaze]) mode.run?.(awake && mode === this.#mode);
  }

  render(puzzle: Puzzle): Screen {
    const screen = this.#mode.render(puzzle);
    const modes = [
      { value: this.#interview, label: 'Find my bug' },
      { value: this.#ownMaze, label: 'Explain a number' },
    ];
    const choose = this.#session.act((mode: View) => {
      this.#mode = mode;
    });
    return {
      ...screen,
      side: html`${choices('Ways to debug', modes, this.#mode, choose)}${screen.side}`,
    };
  }
}
