/** What the views of one element share. It knows no DOM. */
import type { MazeError } from '../../src/messages/error.js';
import { counted } from '../../src/messages/words.js';
import type { MazeTacToeEventMap } from '../element/public-types.js';
import { Workspace } from './workspace.js';

/** A longer text is solved only when the typing pauses. */
const HUGE_TEXT = 100_000;
const TYPING_PAUSE_MILLISECONDS = 400;

type EventName = keyof MazeTacToeEventMap;

/** The element, as the session sees it. */
export interface Host {
  readonly readonly: boolean;
  readonly autoplay: boolean;
  readonly hideAnswer: boolean;
  requestUpdate(): void;
}

export class Session {
  readonly workspace = new Workspace();
  readonly host: Host;
  /** In the document and on screen: only then does anything run by itself. */
  awake = false;
  /** For screen readers. */
  announcement = '';
  /** The square being pointed at, on the board or through one of its papers. */
  litSquare: number | undefined;
  /** The student chose to guess in the Play view, and has not yet. */
  guessing = false;
  guess: number | null = null;
  /** Waiting to be fired, after the next render. */
  readonly events: { name: EventName; detail: unknown }[] = [];
  #revealed = false;
  #typingTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(host: Host) {
    this.host = host;
  }

  get concealed(): boolean {
    return !this.#revealed && (this.host.hideAnswer || this.guessing);
  }

  /** The picture does not show the text, which is wrong or still being typed. */
  get outOfDate(): boolean {
    return this.workspace.error !== null || this.#typingTimer !== undefined;
  }

  /** Wraps an event handler, so that the element is drawn again after it. */
  act<Args extends unknown[]>(action: (...args: Args) => void): (...args: Args) => void {
    return (...args) => {
      action(...args);
      this.update();
    };
  }

  update(): void {
    this.host.requestUpdate();
  }

  light(square: number | undefined): void {
    if (square !== this.litSquare) this.update();
    this.litSquare = square;
  }

  announce(text: string): void {
    // A live region speaks only when it changes.
    this.announcement = text === this.announcement ? `${text}\u00a0` : text;
    this.update();
  }

  emit<Name extends EventName>(name: Name, detail: MazeTacToeEventMap[Name]['detail']): void {
    this.events.push({ name, detail });
    this.update();
  }

  reveal(guess: number | null): void {
    this.#revealed = true;
    this.guessing = false;
    this.guess = guess;
    this.#announceAnswer();
  }

  conceal(): void {
    this.#revealed = false;
    this.guess = null;
    this.announcement = '';
  }

  /** A maze from the host page. */
  load(text: string): void {
    this.workspace.write(text);
    this.conceal();
    this.#solve();
  }

  /** A change by the user. Only a whole new maze, which is no part of a gesture, hides the answer again. */
  edit(text: string, gesture?: unknown): void {
    this.workspace.write(text, gesture);
    if (gesture === undefined) this.conceal();
    this.#edited();
  }

  type(text: string, gesture: unknown): void {
    this.workspace.write(text, gesture);
    clearTimeout(this.#typingTimer);
    if (text.length < HUGE_TEXT) this.#edited();
    else this.#typingTimer = setTimeout(() => this.#edited(), TYPING_PAUSE_MILLISECONDS);
    this.update();
  }

  travel(direction: 'undo' | 'redo'): void {
    this.workspace[direction]();
    this.#edited();
  }

  /** A maze that could not even be fetched or opened. The text stays as it is. */
  fail(error: MazeError): void {
    this.workspace.error = error;
    this.emit('maze-error', error);
  }

  #edited(): void {
    this.emit('maze-edited', { maze: this.workspace.text });
    this.#solve();
    this.#announceAnswer();
  }

  #solve(): void {
    clearTimeout(this.#typingTimer);
    this.#typingTimer = undefined;
    this.guess = null;
    this.workspace.solve();
    const { puzzle, error } = this.workspace;
    if (error) this.emit('maze-error', error);
    else if (puzzle) this.emit('maze-solved', puzzle.solution);
  }

  #announceAnswer(): void {
    const { puzzle, error } = this.workspace;
    if (puzzle && !error && !this.concealed)
      this.announce(`${counted(puzzle.solution.count, 'winning board')}.`);
  }
}
