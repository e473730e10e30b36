/** Five short chapters, on the student's own maze. */
import { html } from 'lit';
import type { Playback } from '../../state/playback.js';
import type { Session } from '../../state/session.js';
import type { Puzzle } from '../../state/workspace.js';
import { guessPrompt } from '../../widgets/answer.js';
import { choices } from '../../widgets/controls.js';
import type { Screen, View } from '../view.js';
import type { Chapter } from './chapter.js';
import { FloodChapter } from './flood.js';
import { GraphChapter } from './graph.js';
import { NumberChapter } from './number.js';
import { SearchChapter } from './search.js';
import { ShortcutChapter } from './shortcut.js';

export class LearnView implements View {
  readonly #session: Session;
  readonly #chapters: readonly { name: string; chapter: Chapter }[];
  readonly #opened = new Set<Chapter>();
  #current: Chapter;

  constructor(session: Session) {
    this.#session = session;
    this.#current = new FloodChapter(session);
    this.#chapters = [
      { name: 'Flood', chapter: this.#current },
      { name: 'Graph', chapter: new GraphChapter(session) },
      { name: 'Number', chapter: new NumberChapter(session) },
      { name: 'Search', chapter: new SearchChapter(session) },
      { name: 'Shortcut', chapter: new ShortcutChapter(session) },
    ];
  }

  get playback(): Playback | undefined {
    return this.#opened.has(this.#current) ? this.#current.playback : undefined;
  }

  get #waits(): boolean {
    return this.#current.spoils && this.#session.concealed;
  }

  open(): void {
    this.#opened.clear();
  }

  run(awake: boolean): void {
    for (const { chapter } of this.#chapters)
      chapter.run?.(awake && chapter === this.#current && !this.#waits);
  }

  render(puzzle: Puzzle): Screen {
    const screen = this.#waits ? this.#askFirst(puzzle) : this.#show(puzzle);
    const options = this.#chapters.map(({ name, chapter }, index) => ({
      value: chapter,
      label: `${index + 1} ${name}`,
    }));
    const turnTo = this.#session.act((chapter: Chapter) => {
      this.#current = chapter;
    });
    return {
      ...screen,
      side: html`${choices('Chapters', options, this.#current, turnTo)}
        <h2 class="headline">${this.#current.title}</h2>
        ${screen.side}`,
    };
  }

  #show(puzzle: Puzzle): Screen {
    if (!this.#opened.has(this.#current)) this.#current.open(puzzle);
    this.#opened.add(this.#current);
    return this.#current.render(puzzle);
  }

  #askFirst({ maze }: Puzzle): Screen {
    return {
      scene: { maze, bessie: maze.start },
      side: html`<p>This chapter gives the answer away.</p>${guessPrompt(this.#session)}`,
    };
  }
}
