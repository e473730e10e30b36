/** The Share dialog: a link, an iframe and an element for the maze on show. */
import { html, nothing, render, type TemplateResult } from 'lit';
import { MAX_DETAILED_SIZE } from '../../src/binding/limits.js';
import { fitsInLink, formatLink, type LinkState } from '../../src/model/link.js';
import { formatMaze, type Maze } from '../../src/model/maze.js';
import { button } from '../widgets/controls.js';
import { copyBox } from '../widgets/copy-box.js';
import { saveMaze } from '../widgets/files.js';

const OPTIONS = { 'hide-answer': 'Hide the answer', readonly: 'Lock the maze' };
const LOCAL_HOST =
  /^(localhost|(127|10|0|192\.168|169\.254|172\.(1[6-9]|2\d|3[01]))(\.\d+)+|\[(::1|f[cde].*)\]|[^.:]*|.*\.(localhost|local|internal|lan))$/;

function attribute(text: string): string {
  return text
    .replace(/[&"<>]/g, (character) => `&#${character.charCodeAt(0)};`)
    .replaceAll('&#38;', '&amp;');
}

function snippets(maze: Maze, state: LinkState): TemplateResult {
  const page = location.href.replace(/#.*/, '');
  const { options = {}, view } = state;
  // A board in the link would give away part of a hidden answer.
  const shared = 'hide-answer' in options ? { view, options } : state;
  const framed = formatLink(maze, { ...shared, options: { frame: '1', ...options } });
  const flags = Object.keys(OPTIONS).filter((name) => name in options);
  const tag = ['maze-tac-toe', ...(view === 'solve' ? [] : [`view="${view}"`]), ...flags].join(' ');
  const script = URL.canParse('.', page)
    ? new URL('maze-tac-toe.js', page).href
    : 'maze-tac-toe.js';
  const local = html`<p class="warning">
    This page's address is a local one, which other people cannot open. Put index.html and maze-tac-toe.js on a web site
    and share from there.
  </p>`;
  return html`${LOCAL_HOST.test(location.hostname) ? local : nothing}
    <h3>A link to this maze and view</h3>
    ${copyBox('Link', page + formatLink(maze, shared), 1)}
    <h3>For a site that allows frames</h3>
    ${copyBox('Iframe', `<iframe src="${attribute(page + framed)}" title="Maze Tac Toe" width="100%" height="820" allow="clipboard-write"></iframe>`, 1)}
    <h3>For a site that allows scripts</h3>
    ${copyBox('Element', `<script src="${attribute(script)}"></script>\n<${tag}>\n${formatMaze(maze)}</maze-tac-toe>`, 4)}`;
}

function asFile(maze: Maze): TemplateResult {
  return html`<p>A link holds mazes up to ${MAX_DETAILED_SIZE}×${MAX_DETAILED_SIZE}. Share this one as a file.</p>
    ${button('Save as .in', () => saveMaze(formatMaze(maze)), { primary: true })}`;
}

export function fillShareDialog(dialog: HTMLDialogElement, maze: Maze, state: LinkState): void {
  const { options = {} } = state;
  const checkbox = ([name, label]: [string, string]): TemplateResult => {
    const { [name]: chosen, ...others } = options;
    const toggle = (): void =>
      fillShareDialog(dialog, maze, {
        ...state,
        options: chosen === undefined ? { ...others, [name]: '1' } : others,
      });
    return html`<label><input type="checkbox" .checked=${chosen !== undefined} @change=${toggle} /> ${label}</label>`;
  };
  render(
    html`<header class="row"><h2 id="share-title">Share this maze</h2>${button('Close', () => dialog.close())}</header>
      ${fitsInLink(maze) ? html`<div class="row">${Object.entries(OPTIONS).map(checkbox)}</div>${snippets(maze, state)}` : asFile(maze)}`,
    dialog,
  );
}
