/** The Share dialog: a link to the maze on show, its picture, and ways to embed it. */
import { html, nothing, render, type TemplateResult } from 'lit';
import { MAX_DETAILED_SIZE } from '../../src/binding/limits.js';
import { DARK, LIGHT } from '../../src/draw/palette.js';
import { mazeSvg } from '../../src/draw/pictures.js';
import { EMPTY_BOARD } from '../../src/model/board.js';
import { fitsInLink, type LinkState } from '../../src/model/link.js';
import type { Maze } from '../../src/model/maze.js';
import { highlightedCells } from '../element/highlight.js';
import type { Session } from '../state/session.js';
import { button } from '../widgets/controls.js';
import { copyBox } from '../widgets/copy-box.js';
import { saveMaze } from '../widgets/files.js';
import { savePng, saveSvg, svgAddress } from './save-picture.js';
import { snippets } from './snippets.js';

const OPTIONS = {
  'hide-answer': 'Hide the answer',
  readonly: 'Lock the maze',
  compact: 'Compact: no text or menus',
};
const LOCAL_HOST =
  /^(localhost|(127|10|0|192\.168|169\.254|172\.(1[6-9]|2\d|3[01]))(\.\d+)+|\[(::1|f[cde].*)\]|[^.:]*|.*\.(localhost|local|internal|lan))$/;
const LOCAL_WARNING = html`<p class="warning">
  This page's address is a local one, which other people cannot open. Put index.html and maze-tac-toe.js on a web site
  and share from there.
</p>`;

function picture(maze: Maze, { board, step, options = {} }: LinkState): TemplateResult {
  const svg = mazeSvg(maze, {
    board: 'hide-answer' in options || board === EMPTY_BOARD ? undefined : board,
    step,
    highlight: highlightedCells(maze, options.highlight ?? ''),
    palette: options.theme === 'dark' ? DARK : LIGHT,
  });
  return html`<div class="share-picture">
    <img src=${svgAddress(svg)} alt="The picture to save" />
    <div>
      <h3>A picture, for slides</h3>
      <div class="row">${button('Save as SVG', () => saveSvg(svg))}${button('Save as PNG', () => savePng(svg))}</div>
    </div>
  </div>`;
}

export class ShareDialog {
  readonly dialog = document.createElement('dialog');
  readonly #session: Session;

  constructor(session: Session) {
    this.#session = session;
    this.dialog.setAttribute('aria-labelledby', 'share-title');
  }

  open(state: LinkState): void {
    // Nothing is left of the last time, such as "Copied."
    render(nothing, this.dialog);
    this.#fill(state);
    this.dialog.showModal();
    this.dialog.querySelector<HTMLElement>('.primary')?.focus();
  }

  #fill(state: LinkState): void {
    render(
      html`<header class="row"><h2 id="share-title">Share this maze</h2>${button('Close', () => this.dialog.close())}</header>
        ${this.#contents(state)}`,
      this.dialog,
    );
  }

  #contents(state: LinkState): TemplateResult {
    const maze = this.#session.workspace.puzzle?.maze;
    if (!maze || this.#session.workspace.error)
      return this.#asFile(
        'The text has a mistake, so there is no maze to link to. Mend it, or save the text as it is.',
      );
    if (!fitsInLink(maze) || this.#session.outOfDate)
      return this.#asFile(
        `A link holds mazes up to ${MAX_DETAILED_SIZE}×${MAX_DETAILED_SIZE}. Share this one as a file.`,
      );
    const { link, iframe, element } = snippets(location.href.replace(/#.*/, ''), maze, state);
    return html`${copyBox('Link', link, 1, { primary: true })}
      <div class="row">${Object.entries(OPTIONS).map(([name, label]) => this.#checkbox(state, name, label))}</div>
      ${LOCAL_HOST.test(location.hostname) ? LOCAL_WARNING : nothing}
      ${picture(maze, state)}
      <details>
        <summary>Embed it in a site</summary>
        <h3>For a site that allows frames</h3>
        ${copyBox('Iframe', iframe, 1)}
        <h3>For a site that allows scripts</h3>
        ${copyBox('Element', element, 4)}
      </details>`;
  }

  #checkbox(state: LinkState, name: string, label: string): TemplateResult {
    const { [name]: chosen, ...others } = state.options ?? {};
    const toggle = (): void =>
      this.#fill({ ...state, options: chosen === undefined ? { ...others, [name]: '1' } : others });
    return html`<label><input type="checkbox" .checked=${chosen !== undefined} @change=${toggle} /> ${label}</label>`;
  }

  #asFile(reason: string): TemplateResult {
    return html`<p>${reason}</p>
      ${button('Save as .in', () => saveMaze(this.#session), { primary: true })}`;
  }
}
