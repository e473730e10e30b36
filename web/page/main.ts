/** The page: the element, with a header, the task, a link in the address bar, and Share. */
import { html, nothing, render, type TemplateResult, unsafeCSS } from 'lit';
import { COW } from '../draw/cow.js';
import '../element/index.js';
import { type Inside, insides } from '../element/inside.js';
import { SHARED_STYLES } from '../element/sheets.js';
import { VIEWS } from '../views/views.js';
import { button } from '../widgets/controls.js';
import copyBoxStyles from '../widgets/copy-box.css';
import { isTextField } from '../widgets/keys.js';
import { Address } from './address.js';
import { keepFrameFitted } from './frame-height.js';
import pageStyles from './page.css';
import shareStyles from './share.css';
import { ShareDialog } from './share.js';
import taskStyles from './task.css';

const PROBLEM = 'https://usaco.org/index.php?page=viewproblem2&cpid=1134';

const element = document.createElement('maze-tac-toe');
const inside = insides.get(element) as Inside;
const { session } = inside.presenter;
const address = new Address(element, inside);
const share = new ShareDialog(session);

/** The site says so in the page's head, and `serve` in a header. Asking would log an error elsewhere. */
function isArticleServed(): boolean {
  const [load] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  const announced = load?.serverTiming?.some(({ name }) => name === 'lesson');
  return announced || document.querySelector('link[rel=help]') !== null;
}

const article = isArticleServed() ? html`<a href="lesson.html">Article</a>` : nothing;

function task(): TemplateResult {
  const openRules = (): void => {
    element.chapter = 'problem';
  };
  const fits = (session.workspace.puzzle?.maze.size ?? 0) <= VIEWS.learn.maxSize;
  const rules =
    session.offers('learn') && fits && !session.outOfDate
      ? html`<button type="button" @click=${openRules}>Rules</button>`
      : html`<a href=${PROBLEM}>Rules</a>`;
  return html`<p slot="caption" class="task">
    <b>How many different boards can Bessie win on?</b>
    Papers write letters; filled squares stay. MOO in a line, forwards or
    backwards, wins and ends the game. ${rules} ${article}
  </p>`;
}

function draw(): void {
  const { framed, problem } = address;
  const debugging = element.view === 'debug';
  document.body.classList.toggle('framed', framed);
  document.documentElement.dataset.theme = element.theme ?? '';
  const header = html`<h1 slot="title">${COW}Maze Tac Toe</h1>
    ${debugging ? nothing : html`<span slot="actions">${button('Share', () => share.open(address.state))}</span>${task()}`}`;
  render(framed ? nothing : header, element);

  const error = html`<p class="error" role="alert" data-testid="error">${problem}</p>`;
  const credit = html`<footer>
    Maze Tac Toe is from the <a href=${PROBLEM}>USACO 2021 US Open, Silver</a>. Problem by Brian Dean.
  </footer>`;
  render(
    html`${problem ? error : nothing}${element}${share.dialog}${framed ? nothing : credit}`,
    document.querySelector('main') ?? document.body,
  );
}

/** On our own page, keys, pastes and drops need no click on the element first. */
function listenEverywhere(): void {
  document.addEventListener('keydown', (event) => {
    if (!share.dialog.open && !element.shadowRoot?.activeElement)
      inside.keyboard.offer(
        event,
        event.target === document ? document.body : (event.target as Element),
      );
  });
  for (const type of ['paste', 'dragover', 'drop'] as const) {
    document.addEventListener(type, (event) => {
      if (!share.dialog.open) inside.intake.handleEvent(event);
      // A file that nothing takes would open in place of the page.
      const typed = isTextField(event.composedPath()[0] as Element);
      if (type !== 'paste' && !typed) event.preventDefault();
    });
  }
}

document.adoptedStyleSheets = [
  ...SHARED_STYLES,
  pageStyles,
  copyBoxStyles,
  shareStyles,
  taskStyles,
].flatMap((text) => unsafeCSS(text).styleSheet ?? []);
element.autoplay = element.discover = true;
element.addController({ hostUpdated: draw });
address.read();
draw();
listenEverywhere();
keepFrameFitted(element, () => address.framed);
