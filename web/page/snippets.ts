/** The texts that Share hands out: a link, an iframe and an element. */
import { formatLink, type LinkFields } from '../../src/model/link.js';
import { formatMaze, type Maze } from '../../src/model/maze.js';
import { MazeTacToe } from '../element/maze-tac-toe.js';
import type { ViewName } from '../state/public-types.js';
import { offeredViews, VIEWS } from '../views/views.js';
import { FLAGS } from './link-fields.js';

const FRAME_HEIGHT = 820;
const COMPACT_FRAME_HEIGHT = 420;

interface Snippets extends Readonly<Record<'link' | 'iframe' | 'element', string>> {
  /** The element has an attribute for every field of the link. */
  readonly elementIsWhole: boolean;
  /** The element offers Debug, which downloads its compilers from this page's site. */
  readonly elementHasDebug: boolean;
}

function attribute(name: string, value: string): string {
  const escaped = value.replace(/[&"<>]/g, (character) =>
    character === '&' ? '&amp;' : `&#${character.charCodeAt(0)};`,
  );
  return `${name}="${escaped}"`;
}

/** The script and the compilers lie beside the page, where the page has a place at all. */
function beside(page: string, name: string): string {
  return /^(https?|file):/.test(page) ? new URL(name, page).href : name;
}

export function snippets(page: string, maze: Maze, fields: LinkFields): Snippets {
  const framed = page + formatLink(maze, { frame: '1', ...fields });
  const small = 'compact' in fields || VIEWS[fields.view as ViewName].layout === 'figure';
  const offered = offeredViews(fields.views ?? null, fields.view ?? null, false);
  const isFirst = fields.view === offered[0] && VIEWS[offered[0]].layout !== 'figure';
  const settings = Object.entries({
    ...fields,
    view: isFirst ? undefined : fields.view,
    compilers: offered.includes('debug') ? beside(page, 'compilers/') : undefined,
  });
  const isAttribute = (name: string): boolean => MazeTacToe.observedAttributes.includes(name);
  const attributes = settings.flatMap(([name, value]) => {
    if (value === undefined || !isAttribute(name)) return [];
    return FLAGS.includes(name) ? name : attribute(name, value);
  });
  return {
    link: page + formatLink(maze, fields),
    iframe: `<iframe ${attribute('src', framed)} title="Maze Tac Toe" width="100%" height="${small ? COMPACT_FRAME_HEIGHT : FRAME_HEIGHT}" allow="clipboard-write"></iframe>`,
    element: `<script ${attribute('src', beside(page, 'maze-tac-toe.js'))}></script>\n<${['maze-tac-toe', ...attributes].join(' ')}>\n${formatMaze(maze)}</maze-tac-toe>`,
    elementIsWhole: Object.keys(fields).every(isAttribute),
    elementHasDebug: offered.includes('debug'),
  };
}
