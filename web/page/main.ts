/** The page: the element, with a header, the task, a link in the address bar, and Share. */
import { effect } from '@preact/signals-core';
import { html, nothing, render, type TemplateResult, unsafeCSS } from 'lit';
import { formatLink } from '../../src/model/link.js';
import boardStyles from '../draw/board.css';
import { COW } from '../draw/cow.js';
import '../element/index.js';
import { SHARED_STYLES } from '../element/adopt-styles.js';
import { type Inside, insides } from '../element/inside.js';
import { offerKey } from '../element/keyboard.js';
import { isTextField } from '../stage/keys.js';
import { button } from '../widgets/controls.js';
import copyBoxStyles from '../widgets/copy-box.css';
import rulesStyles from '../widgets/rules.css';
import { rules, STATEMENT_URL } from '../widgets/rules.js';
import { Address } from './address.js';
import { Dialog } from './dialog.js';
import { keepFrameFitted } from './frame-height.js';
import { IS_LOCAL } from './local-address.js';
import pageStyles from './page.css';
import shareStyles from './share.css';
import { share } from './share.js';
import { Tab } from './tab.js';
import taskStyles from './task.css';

const element = document.createElement('maze-tac-toe');
const inside = insides.get(element) as Inside;
const { presenter } = inside;
element.autoplay = element.discover = true;
const tab = new Tab(element, inside);
new Address(tab, presenter.workspace);
const dialog = new Dialog();

function task(): TemplateResult {
  const { offers, open } = presenter.tools;
  const openRules = (): void =>
    offers('learn') ? open('learn', { chapter: 'problem' }) : dialog.open('The rules', rules());
  return html`<p slot="caption" class="task">
    <b>How many different boards can Bessie win on?</b>
    Papers write letters; filled squares stay. MOO in a line, forwards or
    backwards, wins and ends the game. ${button('Rules', openRules)}
    ${offers('debug') ? html`<span class="invitation">${button('Stuck? Find your bug', () => open('debug'))}</span>` : nothing}
  </p>`;
}

/**
 * `serve` and `site` name their other pages in this one's head. The lesson plan and the article give
 * answers, and the manual's menu leads to both, so none is offered while the answer is hidden.
 */
function footer(): TemplateResult {
  const pages = [...document.querySelectorAll<HTMLLinkElement>('link[rel=help]')].map(
    (link) => html`<a href=${link.getAttribute('href') ?? ''}>${link.title}</a>`,
  );
  const notices = document.querySelector('link[rel=license]')?.getAttribute('href');
  return html`<footer>
    ${pages.length > 0 && !presenter.workspace.hidden ? html`<nav class="row" aria-label="More pages">${pages}</nav>` : nothing}
    Maze Tac Toe is from the <a href=${STATEMENT_URL}>USACO 2021 US Open, Silver</a>. Problem by Brian Dean.
    ${notices ? html`<a href=${notices}>Licences and notices</a>` : 'The licences are in NOTICES.txt, which comes with the maze-tac-toe package.'}
  </footer>`;
}

function draw(): void {
  const [framed, problem] = [tab.flags.value.frame === true, tab.problem.value];
  document.body.classList.toggle('framed', framed);
  document.documentElement.dataset.theme = presenter.settings.value.theme ?? '';
  const aboutMaze = html`<span slot="actions">${button('Share', () => share(dialog, presenter))}</span>${task()}`;
  const header = html`<h1 slot="title">${COW}Maze Tac Toe</h1>${presenter.activity.layout === 'whole' ? nothing : aboutMaze}`;
  render(framed ? nothing : header, element);

  const error = html`<p class="error" role="alert" data-testid="error">${problem}</p>`;
  render(
    html`${problem ? error : nothing}${element}${dialog.node}${framed ? nothing : footer()}`,
    document.querySelector('main') ?? document.body,
  );
}

/** On our own page, keys, pastes and drops need no click on the element first. */
function listenEverywhere(): void {
  document.addEventListener('keydown', (event) => {
    const target = event.target === document ? document.body : (event.target as Element);
    if (!dialog.node.open && !element.shadowRoot?.activeElement) offerKey(presenter, event, target);
  });
  for (const type of ['paste', 'dragover', 'drop'] as const) {
    document.addEventListener(type, (event) => {
      if (!dialog.node.open) inside.intake.handleEvent(event);
      // A file that nothing takes would open in place of the page.
      const typed = isTextField(event.composedPath()[0] as Element);
      if (type !== 'paste' && !typed) event.preventDefault();
    });
  }
}

document.adoptedStyleSheets = [
  ...SHARED_STYLES,
  pageStyles,
  boardStyles,
  rulesStyles,
  copyBoxStyles,
  shareStyles,
  taskStyles,
].flatMap((text) => unsafeCSS(text).styleSheet ?? []);
effect(() => {
  presenter.page.value = {
    framed: tab.flags.value.frame === true || parent !== window,
    local: IS_LOCAL,
    // A school's platform may have put a user's name into the query.
    linkTo: (maze, fields) => location.href.replace(/[?#].*/, '') + formatLink(maze, fields),
  };
});
effect(draw);
listenEverywhere();
keepFrameFitted(element, () => tab.flags.value.frame === true);
