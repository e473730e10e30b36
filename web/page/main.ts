/** The page: the element, with a header, a link in the address bar, and Share. */
import { html, nothing, render, unsafeCSS } from 'lit';
import { COW } from '../draw/cow.js';
import '../element/index.js';
import { SHARED_STYLES } from '../element/sheets.js';
import { button } from '../widgets/controls.js';
import { Address } from './address.js';
import pageStyles from './page.css';
import { fillShareDialog } from './share.js';

const element = document.createElement('maze-tac-toe');
const dialog = document.createElement('dialog');
const address = new Address(element, draw);

function share(): void {
  if (!address.maze) return;
  fillShareDialog(dialog, address.maze, address.state);
  dialog.showModal();
}

function draw(): void {
  const framed = 'frame' in address.options;
  document.body.classList.toggle('framed', framed);
  document.documentElement.dataset.theme = element.theme ?? '';
  const header = html`<h1 slot="title">${COW}Maze Tac Toe</h1>
    <span slot="actions">${button('Share', share)}</span>
    <p slot="caption">Walk the maze. Each paper writes a letter on the board. Spell MOO to win.</p>`;
  render(framed ? nothing : header, element);

  const problem = html`<p class="error" role="alert" data-testid="error">${address.problem}</p>`;
  const credit = html`<footer>Maze Tac Toe is from the USACO 2021 US Open, Silver. Problem by Brian Dean.</footer>`;
  const main = document.querySelector('main');
  if (main)
    render(
      html`${address.problem ? problem : nothing}${element}${dialog}${framed ? nothing : credit}`,
      main,
    );
}

/** Canvas and other LTI hosts resize a frame that sends this. */
function reportHeight(): void {
  if (!('frame' in address.options)) return;
  const height = Math.ceil(document.body.getBoundingClientRect().height);
  parent.postMessage({ subject: 'lti.frameResize', height }, '*');
}

document.adoptedStyleSheets = [...SHARED_STYLES, pageStyles].flatMap(
  (text) => unsafeCSS(text).styleSheet ?? [],
);
dialog.setAttribute('aria-labelledby', 'share-title');
element.autoplay = true;
address.read();
draw();
new ResizeObserver(reportHeight).observe(document.body);
