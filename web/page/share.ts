/** The Share dialog: a link to the maze on show, its picture, and ways to embed it. */
import { html, nothing, type TemplateResult } from 'lit';
import { MAX_DETAILED_SIZE } from '../../src/binding/limits.js';
import { DARK, LIGHT } from '../../src/draw/palette.js';
import { mazeSvg } from '../../src/draw/pictures.js';
import { EMPTY_BOARD } from '../../src/model/board.js';
import { fitsInLink, gameFitsInLink, type LinkFields } from '../../src/model/link.js';
import type { Maze } from '../../src/model/maze.js';
import type { Presenter } from '../element/presenter.js';
import { highlightedCells } from '../stage/highlight.js';
import { button } from '../widgets/controls.js';
import { copyBox } from '../widgets/copy-box.js';
import { saveMaze } from '../widgets/files.js';
import type { Dialog } from './dialog.js';
import { linkFields } from './link-fields.js';
import { IS_LOCAL } from './local-address.js';
import { savePng, saveSvg, svgAddress } from './save-picture.js';
import { snippets } from './snippets.js';

const OPTIONS = {
  'hide-answer': 'Hide the answer',
  readonly: 'Lock the maze',
  compact: 'Compact: no text or menus',
};
const LOCAL_WARNING = html`<p class="warning">
  This page's address is a local one, which other people cannot open. Run <code>maze-tac-toe site DIR</code>,
  put that folder on a web site, and share from there.
</p>`;
const CORS_NOTE = html`<p class="quiet">
  If you put the element on another site than this one, Debug can download its compilers only if this site
  allows that (CORS). This site must send the header <code>Access-Control-Allow-Origin: *</code> with the files
  in <code>compilers/</code>. The iframe needs no such header, unless it is sandboxed.
</p>`;

function picture(maze: Maze, fields: LinkFields): TemplateResult {
  const { board, step, highlight = '', theme } = fields;
  const svg = mazeSvg(maze, {
    board: 'hide-answer' in fields || board === EMPTY_BOARD ? undefined : board,
    step: step === undefined ? undefined : Number(step),
    highlight: highlightedCells(maze, highlight),
    palette: theme === 'dark' ? DARK : LIGHT,
  });
  return html`<div class="share-picture">
    <img src=${svgAddress(svg)} alt="The picture to save" />
    <div>
      <h3>A picture, for slides</h3>
      <div class="row">${button('Save as SVG', () => saveSvg(svg))}${button('Save as PNG', () => savePng(svg))}</div>
    </div>
  </div>`;
}

function contents(
  { workspace }: Presenter,
  fields: LinkFields,
  toggle: (name: string) => void,
): unknown {
  const { maze } = workspace;
  if (!maze || !fitsInLink(maze)) {
    const reason = workspace.error.value
      ? 'The text has a mistake, so there is no maze to link to. Fix it, or save the text as it is.'
      : `A link holds mazes up to ${MAX_DETAILED_SIZE}×${MAX_DETAILED_SIZE}. Share this one as a file.`;
    return html`<p>${reason}</p>${button('Save as .in', () => saveMaze(workspace), { primary: true })}`;
  }
  const page = location.href.replace(/#.*/, '');
  const { link, iframe, element, elementIsWhole, elementHasDebug } = snippets(page, maze, fields);
  const checkbox = ([name, label]: [string, string]): TemplateResult =>
    html`<label><input type="checkbox" .checked=${name in fields} @change=${() => toggle(name)} /> ${label}</label>`;
  return html`${copyBox('Link', link, 1, { primary: true })}
    ${gameFitsInLink(maze, fields) ? nothing : html`<p class="warning">This game is too long for a link, so the link opens the maze without it.</p>`}
    <div class="row">${Object.entries(OPTIONS).map(checkbox)}</div>
    ${IS_LOCAL ? LOCAL_WARNING : nothing}
    ${picture(maze, fields)}
    <details>
      <summary>Embed it in a site</summary>
      <h3>For a site that allows frames</h3>
      ${copyBox('Iframe', iframe, 1)}
      <h3>For a site that allows scripts</h3>
      ${copyBox('Element', element, 4)}
      ${elementHasDebug ? CORS_NOTE : nothing}
      ${elementIsWhole ? nothing : html`<p class="quiet">The element opens this view at its start. To keep your place in it, use the link or the iframe.</p>`}
    </details>`;
}

export function share(dialog: Dialog, presenter: Presenter): void {
  const fill = (ticked: Readonly<Record<string, boolean>>): unknown => {
    const fields = linkFields(presenter, ticked);
    const toggle = (name: string): void =>
      dialog.fill(fill({ ...ticked, [name]: !(name in fields) }));
    return contents(presenter, fields, toggle);
  };
  dialog.open('Share this maze', fill({}));
}
