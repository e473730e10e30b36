/** The problem and five short chapters, on the student's own maze. Each ends with a question. */
import { html, nothing, type TemplateResult } from 'lit';
import type { Maze } from '../../../src/model/maze.js';
import type { ChapterName } from '../../element/public-types.js';
import { CHAPTER_NAMES, type Lesson } from '../../state/lesson.js';
import type { Playback } from '../../state/playback.js';
import type { Session } from '../../state/session.js';
import type { Puzzle } from '../../state/workspace.js';
import { guessPrompt } from '../../widgets/answer.js';
import { button, choices } from '../../widgets/controls.js';
import type { Screen, View } from '../view.js';
import type { Chapter } from './chapter.js';
import { FloodChapter } from './flood.js';
import { GraphChapter } from './graph.js';
import { NumberChapter } from './number.js';
import { ProblemChapter } from './problem.js';
import { QUESTIONS } from './questions.js';
import { Quiz } from './quiz.js';
import { SearchChapter } from './search.js';
import { ShortcutChapter } from './shortcut.js';

interface Entry {
  readonly label: string;
  readonly chapter: Chapter;
  /** The maze that it was last opened on. */
  maze?: Maze;
}

export class LearnView implements View {
  readonly #session: Session;
  readonly #entries: Readonly<Record<ChapterName, Entry>>;
  readonly #quiz: Quiz;
  #puzzle!: Puzzle;
  /** The student pressed Next, far below the start of the chapter. */
  #turned = false;

  constructor(session: Session) {
    this.#session = session;
    this.#quiz = new Quiz(session);
    this.#entries = {
      problem: { label: 'The problem', chapter: new ProblemChapter() },
      flood: { label: '1 Flood', chapter: new FloodChapter(session) },
      graph: { label: '2 Graph', chapter: new GraphChapter(session) },
      number: { label: '3 Number', chapter: new NumberChapter(session) },
      search: { label: '4 Search', chapter: new SearchChapter(session) },
      shortcut: { label: '5 Shortcut', chapter: new ShortcutChapter(session) },
    };
  }

  get playback(): Playback | undefined {
    return this.#chapter.playback;
  }

  get #chapter(): Chapter {
    return this.#entries[this.#session.lesson.chapter].chapter;
  }

  get #waits(): boolean {
    return this.#chapter.spoils && !this.#puzzle.answer;
  }

  open(puzzle: Puzzle): void {
    this.#puzzle = puzzle;
  }

  turnTo(lesson: Lesson): void {
    const entry = this.#entries[lesson.chapter];
    if (entry.maze !== this.#puzzle.maze) entry.chapter.open?.(this.#puzzle.maze);
    entry.maze = this.#puzzle.maze;
    entry.chapter.turnTo?.(lesson);
  }

  run(awake: boolean): void {
    for (const { chapter } of Object.values(this.#entries))
      chapter.run?.(awake && chapter === this.#chapter && !this.#waits);
  }

  render(puzzle: Puzzle): Screen {
    const { host, lesson } = this.#session;
    const screen = this.#waits ? this.#askFirst(puzzle) : this.#chapter.render(puzzle);
    const question = this.#quiz.render(QUESTIONS[lesson.chapter]);
    const { title, idea } = this.#chapter;
    const heading = html`<h2 class="headline chapter-title" tabindex="-1">${title}</h2>`;
    const side = host.compact
      ? html`${heading}${screen.side}
          <details class="folded"><summary>More, and a question</summary>${idea}${question}</details>`
      : html`${this.#contents()}${heading}${idea}${screen.side}
          <div class="chapter-end">${question}${this.#next()}</div>`;
    return { ...screen, side };
  }

  afterRender(root: ShadowRoot): void {
    if (!this.#turned) return;
    this.#turned = false;
    root.querySelector<HTMLElement>('.chapter-title')?.focus({ preventScroll: true });
    root.querySelector('.side')?.scrollTo({ top: 0 });
    if (root.host.getBoundingClientRect().top < 0) root.host.scrollIntoView();
  }

  #contents(): TemplateResult {
    const session = this.#session;
    const options = CHAPTER_NAMES.map((value) => ({ value, label: this.#entries[value].label }));
    const turnTo = (chapter: ChapterName): void => session.turnTo({ chapter });
    return choices('Chapters', options, session.lesson.chapter, turnTo, 'segments chapters');
  }

  #next(): TemplateResult {
    const session = this.#session;
    const chapter = CHAPTER_NAMES[CHAPTER_NAMES.indexOf(session.lesson.chapter) + 1];
    if (!chapter) {
      return html`<p>
        That is all. Now write the search of chapter 4 yourself.
        ${session.offers('debug') ? button('Check my program', () => session.show('debug'), { primary: true }) : nothing}
      </p>`;
    }
    const turn = (): void => {
      this.#turned = true;
      session.turnTo({ chapter });
    };
    return button('Next', turn, { primary: true });
  }

  #askFirst({ maze }: Puzzle): Screen {
    return {
      scene: { maze, bessie: maze.start },
      side: html`<p>This chapter gives the answer away.</p>${guessPrompt(this.#session)}`,
    };
  }
}
