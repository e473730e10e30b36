/** What the views of one element share. It knows no DOM, and whatever changes it notifies the host. */
import type { MazeError } from '../../src/messages/error.js';
import { counted, formatNumber } from '../../src/messages/words.js';
import type { MazeTacToeEventMap, ViewName } from '../element/public-types.js';
import { FIRST_LESSON, type Lesson } from './lesson.js';
import { type SavedWorkspace, Workspace } from './workspace.js';

/** A longer text is solved only when the typing pauses. */
const HUGE_TEXT = 100_000;
const TYPING_PAUSE_MILLISECONDS = 400;

type EventName = keyof MazeTacToeEventMap;

/** What the host page asked for. */
export interface Settings {
  readonly readonly: boolean;
  readonly autoplay: boolean;
  readonly hideAnswer: boolean;
  readonly compact: boolean;
  readonly discover: boolean;
  readonly compilers: string | null;
  requestUpdate(): void;
}

/** Which view is on show. */
export interface Navigation {
  readonly offered: readonly ViewName[];
  show(name: ViewName): void;
  /** Brings that view up to date with the session. */
  follow(): void;
}

export interface SavedSession {
  readonly workspace: SavedWorkspace;
  readonly kept: ReadonlyMap<string, unknown>;
}

export class Session {
  readonly workspace = new Workspace();
  readonly host: Settings;
  /** In the document and on screen: only then does anything run by itself. */
  awake = false;
  /** Rises with every change to what `save` returns. */
  revision = 0;
  /** For screen readers. */
  announcement = '';
  /** The square being pointed at, on the board or through one of its papers. */
  litSquare: number | undefined;
  lesson: Lesson = FIRST_LESSON;
  /** Why the last file or paste changed nothing. Any change to the text ends it. */
  refusal: MazeError | undefined;
  /** Waiting to be fired, after the next render. */
  readonly events: { name: EventName; detail: unknown }[] = [];
  readonly #navigation: Navigation;
  #arrived = false;
  #kept = new Map<string, unknown>();
  #typingTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(host: Settings, navigation: Navigation) {
    this.host = host;
    this.#navigation = navigation;
  }

  /** The picture does not show the text, which is wrong or still being typed. */
  get outOfDate(): boolean {
    return this.workspace.error !== null || this.#typingTimer !== undefined;
  }

  /** How the student's guess at this maze's count came out, if there was one. */
  get verdict(): string | undefined {
    const { guess } = this.workspace.history.current;
    const count = this.workspace.puzzle?.answer?.count;
    if (guess === undefined || count === undefined || this.outOfDate) return undefined;
    const miss = `${formatNumber(Math.abs(guess - count))} too ${guess > count ? 'many' : 'few'}.`;
    return `You guessed ${formatNumber(guess)}: ${guess === count ? 'exactly right!' : miss}`;
  }

  /** Wraps an event handler that changes a view's own state, so that the view is drawn again. */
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

  offers(view: ViewName): boolean {
    return this.#navigation.offered.includes(view);
  }

  show(view: ViewName): void {
    this.#navigation.show(view);
  }

  turnTo(place: Partial<Lesson>): void {
    this.lesson = { ...this.lesson, ...place };
    this.#changed();
  }

  /** Holds plain data for a view. On our own page it outlives a reload. */
  keep(name: string, value: unknown): void {
    this.#kept.set(name, value);
    this.revision++;
    this.update();
  }

  kept<Value>(name: string): Value | undefined {
    return this.#kept.get(name) as Value | undefined;
  }

  /** Shows this maze's answer, after a guess or without one. */
  reveal(guess: number | null): void {
    const { history, solved } = this.workspace;
    if (!solved || this.outOfDate) return;
    Object.assign(history.current, { hidden: false, guess: guess ?? undefined });
    const { count } = solved.solution;
    if (guess !== null) this.emit('maze-guessed', { guess, count, correct: guess === count });
    this.#changed();
    this.#announceAnswer();
  }

  /** Hides this maze's answer, until the student guesses or asks. */
  conceal(): void {
    this.workspace.history.current.hidden = true;
    this.announcement = '';
    this.#changed();
  }

  /** Hides or shows the answer of every maze in the history. */
  setHidden(hidden: boolean): void {
    const { history, solved } = this.workspace;
    for (const version of [...history.versions, solved?.version ?? {}])
      Object.assign(version, { hidden, guess: undefined });
    this.announcement = '';
    this.#changed();
  }

  /** A maze from the host page. */
  load(text: string): void {
    this.#write(text, true);
    this.announcement = '';
    this.#solve();
  }

  /** A whole new maze from the user. */
  replace(text: string): void {
    this.#write(text, true);
    this.#edited();
  }

  /** A whole new maze from the clipboard or a file, whose outcome the user is waiting to see. */
  paste(text: string): void {
    this.#arrived = true;
    this.replace(text);
  }

  /** Whether a paste or a file has arrived since this was last asked. */
  takeArrival(): boolean {
    const arrived = this.#arrived;
    this.#arrived = false;
    return arrived;
  }

  /** A change to the maze by the user. Changes in a row from one gesture are undone together. */
  edit(text: string, gesture?: object): void {
    this.#write(text, false, gesture);
    this.#edited();
  }

  type(text: string, gesture: object): void {
    this.#write(text, false, gesture);
    clearTimeout(this.#typingTimer);
    if (text.length < HUGE_TEXT) this.#edited();
    else this.#typingTimer = setTimeout(() => this.#edited(), TYPING_PAUSE_MILLISECONDS);
    this.update();
  }

  /** Takes back a gesture that was not finished. */
  cancel(gesture: object): void {
    if (this.workspace.history.cancel(gesture)) this.#edited();
  }

  travel(direction: 'undo' | 'redo'): void {
    if (this.workspace.history.travel(direction)) this.#edited();
  }

  /** The host's maze could not even be fetched. The text stays as it is. */
  fail(error: MazeError): void {
    this.workspace.error = error;
    this.emit('maze-error', error);
  }

  /** The user's file or paste could not be opened. The maze stays as it is. */
  refuse(error: MazeError): void {
    this.refusal = error;
    this.#arrived = true;
    this.emit('maze-error', error);
  }

  save(): SavedSession {
    return { workspace: this.workspace.save(), kept: this.#kept };
  }

  restore({ workspace, kept }: SavedSession): void {
    this.#kept = new Map([...kept, ...this.#kept]);
    this.workspace.restore(workspace);
    this.#solve();
  }

  #write(text: string, whole: boolean, gesture?: object): void {
    const { history } = this.workspace;
    const { origin, hidden } = history.current;
    this.revision++;
    if (!whole) history.add({ text, origin, hidden }, gesture);
    else
      history.add({
        text,
        origin: history.versions.reduce((last, version) => Math.max(last, version.origin), 0) + 1,
        hidden: hidden || this.host.hideAnswer,
      });
  }

  #edited(): void {
    this.emit('maze-edited', { maze: this.workspace.text });
    this.#solve();
    this.#announceAnswer();
  }

  #solve(): void {
    clearTimeout(this.#typingTimer);
    this.#typingTimer = this.refusal = undefined;
    this.workspace.solve();
    const { solved, error } = this.workspace;
    if (error) this.emit('maze-error', error);
    else if (solved) this.emit('maze-solved', solved.result);
    this.#changed();
  }

  #changed(): void {
    this.revision++;
    this.#navigation.follow();
    this.update();
  }

  #announceAnswer(): void {
    const answer = this.outOfDate ? undefined : this.workspace.puzzle?.answer;
    const count = answer && `${counted(answer.count, 'winning board')}.`;
    this.announce([count, this.verdict].filter(Boolean).join(' '));
  }
}
