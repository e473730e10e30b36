/** The problem and five short chapters, on the student's own maze. Each ends with a question. */

import { computed } from '@preact/signals-core';
import { html, nothing, type TemplateResult } from 'lit';
import { CONTEST_MAX_SIZE, MAX_SIZE } from '../../../src/binding/limits.js';
import { CHAPTER_TITLES } from '../../../src/check/diagnose/report.js';
import { isShortcut } from '../../stage/keys.js';
import { atStart } from '../../stage/scene.js';
import type { ChapterName } from '../../state/public-types.js';
import { oneOf, setter } from '../../state/state.js';
import { guessPrompt } from '../../widgets/answer.js';
import { button, choices } from '../../widgets/controls.js';
import { rules } from '../../widgets/rules.js';
import type { Screen, Tools, View } from '../view.js';
import type { Chapter, ChapterTools } from './chapter.js';
import { floodChapter } from './flood.js';
import { graphChapter } from './graph.js';
import { numberChapter } from './number.js';
import { QUESTIONS } from './questions.js';
import { quiz } from './quiz.js';
import { searchChapter } from './search.js';
import { shortcutChapter } from './shortcut.js';

type LearnTools = ChapterTools & Pick<Tools, 'workspace' | 'afterRender' | 'offers' | 'open'>;

interface Entry {
  readonly label: string;
  readonly create: (tools: ChapterTools) => Chapter;
  /** It shows the count or the winning boards, so it waits while they are hidden. */
  readonly spoils?: boolean;
  /** It holds for any maze, and even while the text has a mistake. */
  readonly general?: boolean;
}

function problemChapter({ puzzle }: ChapterTools): Chapter {
  return {
    title: CHAPTER_TITLES.problem,
    render: () => ({ scene: atStart(puzzle.value.maze), side: rules() }),
  };
}

const CHAPTERS: Readonly<Record<ChapterName, Entry>> = {
  problem: { label: 'The problem', create: problemChapter, general: true },
  flood: { label: '1 Flood', create: floodChapter, spoils: true },
  graph: { label: '2 Graph', create: graphChapter },
  number: { label: '3 Number', create: numberChapter },
  search: { label: '4 Search', create: searchChapter, spoils: true },
  shortcut: { label: '5 Shortcut', create: shortcutChapter },
};
const NAMES = Object.keys(CHAPTERS) as [ChapterName, ...ChapterName[]];
const CLICKER: Readonly<Record<string, number>> = { PageDown: 1, PageUp: -1 };

/** A new chapter's start may be far from where the student is looking. */
function showTitle(root: ShadowRoot): void {
  const title = root.querySelector<HTMLElement>('.chapter-title');
  title?.focus({ preventScroll: true });
  root.querySelector('.panel')?.scrollTo({ top: 0 });
  if (root.host.getBoundingClientRect().top < 0) root.host.scrollIntoView();
  // In one column it lies under the maze.
  if (title && title.getBoundingClientRect().top > 0.6 * innerHeight)
    title.scrollIntoView({ block: 'center' });
}

export function learnView(tools: LearnTools): View {
  const { state, settings, puzzle, workspace } = tools;
  const name = state.field('chapter', { ...oneOf(NAMES), stepForBack: true });
  const answers = state.field<Partial<Record<ChapterName, number>>>('answers', { first: {} });
  const waits = (): boolean => CHAPTERS[name.value].spoils === true && !puzzle.value.answer;
  const chapters = NAMES.map((own) => {
    const onShow = computed(() => tools.onShow.value && name.value === own && !waits());
    const running = computed(() => tools.running.value && onShow.value);
    const part = state.part(own, () => name.value === own);
    return CHAPTERS[own].create({ ...tools, state: part, onShow, running });
  });
  const chapter = (): Chapter => chapters[NAMES.indexOf(name.value)] as Chapter;
  const playback = (): Chapter['playback'] => (waits() ? undefined : chapter().playback);

  /** Returns whether there is such a chapter. */
  function turn(by: number): boolean {
    const next = NAMES[NAMES.indexOf(name.value) + by];
    if (!next) return false;
    name.value = next;
    tools.afterRender(showTitle);
    return true;
  }

  /** A presenter's clicker takes the chapter's steps, and then turns to the next chapter. */
  function onKey(event: KeyboardEvent): boolean {
    if (chapter().onKey?.(event)) return true;
    const [by, steps] = [CLICKER[event.key], playback()];
    if (!by || isShortcut(event)) return false;
    if (steps && steps.step !== (by > 0 ? steps.length : 0)) steps.seek(steps.step + by);
    else if (settings.value.compact || !turn(by)) return false;
    else if (by > 0) playback()?.seek(0);
    return true;
  }

  function onward(): TemplateResult {
    if (name.value !== NAMES.at(-1)) return button('Next', () => turn(1), { primary: true });
    return html`<p>
      That is all. Now write the search of chapter 4 yourself.
      ${tools.offers('debug') ? button('Check my program', () => tools.open('debug'), { primary: true }) : nothing}
    </p>`;
  }

  function navigation(): unknown {
    if (settings.value.compact) return nothing;
    const contents = NAMES.map((value) => ({ value, label: CHAPTERS[value].label }));
    return choices('Chapters', contents, name.value, setter(name), 'segments chapters');
  }

  function render(): Screen {
    const { title, idea } = chapter();
    const withheld = html`<p>This chapter gives the answer away.</p>${guessPrompt(workspace)}`;
    const screen = waits()
      ? { scene: atStart(puzzle.value.maze), side: withheld }
      : chapter().render();
    const question = quiz(QUESTIONS[name.value], answers.value[name.value], (option, reply) => {
      answers.value = { ...answers.value, [name.value]: option };
      tools.announce(reply);
    });
    const heading = html`<h2 class="headline chapter-title" tabindex="-1">${title}</h2>`;
    const side = settings.value.compact
      ? html`${heading}${screen.side}
          <details class="folded"><summary>More, and a question</summary>${idea}${question}</details>`
      : html`${navigation()}
          ${heading}${idea}${screen.side}
          <div class="chapter-end">${question}${onward()}</div>`;
    return { ...screen, side };
  }

  const staysOpen = (): boolean => CHAPTERS[name.value].general === true;
  const maxSize = (): number => (staysOpen() ? MAX_SIZE : CONTEST_MAX_SIZE);
  return { render, onKey, playback, staysOpen, maxSize, navigation };
}
