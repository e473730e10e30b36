/** Keeps the address bar and the element in step. */
import {
  fitsInLink,
  formatLink,
  type Link,
  LinkError,
  type LinkState,
  parseLink,
} from '../../src/model/link.js';
import { type Maze, readMaze } from '../../src/model/maze.js';
import type { MazeTacToe, ViewName } from '../element/index.js';
import { prefersStillness } from '../state/playback.js';

/** Browsers limit how often a page may change its address. */
const WRITE_INTERVAL_MILLISECONDS = 350;

export class Address {
  /** Why the link could not be opened. It is kept in the address bar until the user changes the maze. */
  problem: string | undefined;
  options: Readonly<Record<string, string>> = {};
  readonly #element: MazeTacToe;
  #maze: Maze | undefined;
  #resting = false;

  constructor(element: MazeTacToe, changed: () => void) {
    this.#element = element;
    element.addController({ hostUpdated: () => this.#write() });
    element.addEventListener('maze-edited', () => {
      this.problem = undefined;
      changed();
    });
    addEventListener('hashchange', () => {
      this.read();
      changed();
    });
  }

  /** The last whole maze, of any size. */
  get maze(): Maze | undefined {
    const { result, maze: text } = this.#element;
    if (result && text !== this.#maze?.source) this.#maze = readMaze(text);
    return this.#maze;
  }

  /** A step is kept only while paused. A link without one plays. */
  get state(): LinkState {
    const { view, board, step, playing } = this.#element;
    return {
      view,
      board: board ?? undefined,
      step: board && !playing ? step : undefined,
      options: this.options,
    };
  }

  read(): void {
    this.problem = undefined;
    try {
      const link = parseLink(location.hash);
      if (link) this.#open(link);
    } catch (error) {
      if (!(error instanceof LinkError)) throw error;
      this.problem = `${error.message} The maze below is not the link's.`;
    }
  }

  #open({ maze, view, board, step, options = {} }: Link): void {
    const element = this.#element;
    this.options = options;
    element.views = options.views ?? null;
    element.readonly = 'readonly' in options;
    element.hideAnswer = 'hide-answer' in options;
    element.autoplay = 'autoplay' in options || !('frame' in options);
    element.theme = options.theme === 'light' || options.theme === 'dark' ? options.theme : null;
    element.view = (view ?? null) as ViewName | null;
    element.maze = maze;
    // The first board with no step is where the tour begins anyway.
    if (!board || (board === element.board && step === undefined) || !element.choose(board)) return;
    if (step !== undefined) element.seek(step);
    else if (element.autoplay && !prefersStillness()) element.play();
  }

  #write(): void {
    const { maze } = this;
    if (this.#resting || this.problem || !maze || !fitsInLink(maze)) return;
    const fragment = formatLink(maze, this.state);
    if (fragment === location.hash) return;
    try {
      history.replaceState(null, '', fragment);
    } catch {
      // Some frames may not change their address. The page works without.
      return;
    }
    this.#resting = true;
    setTimeout(() => {
      this.#resting = false;
      this.#write();
    }, WRITE_INTERVAL_MILLISECONDS);
  }
}
