/** The problem and five short chapters, on the student's own maze. Each ends with a question. */
import { computed } from '@preact/signals-core';
import { html, nothing, type TemplateResult } from 'lit';
import { CONTEST_MAX_SIZE } from '../../../src/binding/limits.js';
import { isShortcut } from '../../stage/keys.js';
import type { Playback } from '../../state/playback.js';
import type { ChapterName } from '../../state/public-types.js';
import { type Field, oneOf } from '../../state/state.js';
import { guessPrompt } from '../../widgets/answer.js';
import { button, choices } from '../../widgets/controls.js';
import type { Screen, Tools, View } from '../view.js';
import type { Chapter, ChapterTools } from './chapter.js';
import { FloodChapter } from './flood.js';
import { GraphChapter } from './graph.js';
import { NumberChapter } from './number.js';
import { ProblemChapter } from './problem.js';
import { QUESTIONS } from './questions.js';
import { quiz } from './quiz.js';
import { SearchChapter } from './search.js';
import { ShortcutChapter } from './shortcut.js';

type LearnTools = ChapterTools & Pick<Tools, 'workspace' | 'afterRender' | 'offers' | 'open'>;

interface Entry {
  readonly label: string;
  readonly Class: new (tools: ChapterTools) => Chapter;
  /** It shows the count or the winning boards, so it waits while they are hidden. */
  readonly spoils?: boolean;
  /** It holds for any maze, and even while the text has a mistake. */
  readonly general?: boolean;
}

const CHAPTERS: Readonly<Record<ChapterName, Entry>> = {
  problem: { label: 'The problem', Class: ProblemChapter, general: true },
  flood: { label: '1 Flood', Class: FloodChapter, spoils: true },
  graph: { label: '2 Graph', Class: GraphChapter },
  number: { label: '3 Number', Class: NumberChapter },
  search: { label: '4 Search', Class: SearchChapter, spoils: true },
  shortcut: { label: '5 Shortcut', Class: ShortcutChapter },
};
const NAMES = Object.keys(CHAPTERS) as [ChapterName, ...ChapterName[]];
const CLICKER: Readonly<Record<string, number>> = { PageDown: 1, PageUp: -1 };

export class LearnView implements View {
  readonly #tools: LearnTools;
  readonly #name: Field<ChapterName>;
  /** The option that was chosen in each chapter's question. */
  readonly #answers: Field<Partial<Record<ChapterName, number>>>;
  readonly #chapters: Readonly<Record<ChapterName, Chapter>>;

  constructor(tools: LearnTools) {
    this.#tools = tools;
    this.#name = tools.state.field('chapter', oneOf(NAMES));
    this.#answers = tools.state.field('answers', { first: {} });
    const chapters = NAMES.map((name) => {
      const isOpen = (): boolean => this.#name.value === name;
      const onShow = computed(() => tools.onShow.value && isOpen() && !this.#waits);
      const running = computed(() => tools.running.value && onShow.value);
      const state = tools.state.part(name, isOpen);
      return [name, new CHAPTERS[name].Class({ ...tools, state, onShow, running })];
    });
    this.#chapters = Object.fromEntries(chapters);
  }

  get staysOpen(): boolean {
    return CHAPTERS[this.#name.value].general === true;
  }

  get maxSize(): number | undefined {
    return this.staysOpen ? undefined : CONTEST_MAX_SIZE;
  }

  get playback(): Playback | undefined {
    return this.#waits ? undefined : this.#chapters[this.#name.value].playback;
  }

  get #waits(): boolean {
    return CHAPTERS[this.#name.value].spoils === true && !this.#tools.puzzle.value.answer;
  }

  /** A presenter's clicker takes the chapter's steps, and then turns to the next chapter. */
  onKey(event: KeyboardEvent): boolean {
    const [by, { playback }] = [CLICKER[event.key], this];
    if (!by || isShortcut(event)) return false;
    const step = (playback?.step ?? -2) + by;
    if (playback && step >= 0 && step <= playback.length) {
      playback.seek(step);
      return true;
    }
    if (this.#tools.settings.value.compact || !this.#turn(by)) return false;
    if (by > 0) this.playback?.seek(0);
    return true;
  }

  render(): Screen {
    const name = this.#name.value;
    const chapter = this.#chapters[name];
    const screen = this.#waits ? this.#askFirst() : chapter.render();
    const question = quiz(QUESTIONS[name], this.#answers.value[name], (option, reply) => {
      this.#answers.value = { ...this.#answers.value, [name]: option };
      this.#tools.announce(reply);
    });
    const heading = html`<h2 class="headline chapter-title" tabindex="-1">${chapter.title}</h2>`;
    const side = this.#tools.settings.value.compact
      ? html`${heading}${screen.side}
          <details class="folded"><summary>More, and a question</summary>${chapter.idea}${question}</details>`
      : html`${this.#contents()}${heading}${chapter.idea}${screen.side}
          <div class="chapter-end">${question}${this.#next()}</div>`;
    return { ...screen, side };
  }

  #contents(): TemplateResult {
    const options = NAMES.map((value) => ({ value, label: CHAPTERS[value].label }));
    const turnTo = (name: ChapterName): void => {
      this.#name.value = name;
    };
    return choices('Chapters', options, this.#name.value, turnTo, 'segments chapters');
  }

  #next(): TemplateResult {
    const { offers, open } = this.#tools;
    if (this.#name.value !== NAMES.at(-1))
      return button('Next', () => this.#turn(1), { primary: true });
    return html`<p>
      That is all. Now write the search of chapter 4 yourself.
      ${offers('debug') ? button('Check my program', () => open('debug'), { primary: true }) : nothing}
    </p>`;
  }

  /** Returns whether there is such a chapter. Its start may be far from where the student is looking. */
  #turn(by: number): boolean {
    const name = NAMES[NAMES.indexOf(this.#name.value) + by];
    if (!name) return false;
    this.#name.value = name;
    this.#tools.afterRender((root) => {
      const title = root.querySelector<HTMLElement>('.chapter-title');
      title?.focus({ preventScroll: true });
      root.querySelector('.panel')?.scrollTo({ top: 0 });
      if (root.host.getBoundingClientRect().top < 0) root.host.scrollIntoView();
      // In one column it lies under the maze.
      if ((title?.getBoundingClientRect().top ?? 0) > 0.6 * innerHeight)
        title?.scrollIntoView({ block: 'center' });
    });
    return true;
  }

  #askFirst(): Screen {
    const { maze } = this.#tools.puzzle.value;
    return {
      scene: { maze, bessie: maze.start },
      side: html`<p>This chapter gives the answer away.</p>${guessPrompt(this.#tools.workspace)}`,
    };
  }
}
