/** The texts that Share hands out: a link, an iframe and an element. */
import { formatLink, type LinkState } from '../../src/model/link.js';
import { formatMaze, type Maze } from '../../src/model/maze.js';

const FLAGS = ['hide-answer', 'readonly', 'compact', 'autoplay', 'discover'];
const FRAME_HEIGHT = 820;
const COMPACT_FRAME_HEIGHT = 420;

function attribute(name: string, value: string | number): string {
  const escaped = String(value).replace(/[&"<>]/g, (character) =>
    character === '&' ? '&amp;' : `&#${character.charCodeAt(0)};`,
  );
  return `${name}="${escaped}"`;
}

/** The element's script lies beside the page, where the page has a place at all. */
function scriptAddress(page: string): string {
  return /^(https?|file):/.test(page) ? new URL('maze-tac-toe.js', page).href : 'maze-tac-toe.js';
}

function elementAttributes({ view, board, step, options }: LinkState): string[] {
  const first = options?.views?.split(/[\s,]+/)[0] ?? 'solve';
  const fields = { view: view === first ? undefined : view, board, step, ...options };
  return Object.entries(fields).flatMap(([name, value]) => {
    if (value === undefined || name === 'frame') return [];
    return FLAGS.includes(name) ? name : attribute(name, value);
  });
}

export function snippets(
  page: string,
  maze: Maze,
  state: LinkState,
): Record<'link' | 'iframe' | 'element', string> {
  const { options = {}, view } = state;
  // A board in the link would give away part of a hidden answer.
  const shared = 'hide-answer' in options ? { view, options } : state;
  const framed = page + formatLink(maze, { ...shared, options: { frame: '1', ...options } });
  const height = 'compact' in options || view === 'picture' ? COMPACT_FRAME_HEIGHT : FRAME_HEIGHT;
  const tag = ['maze-tac-toe', ...elementAttributes(shared)].join(' ');
  return {
    link: page + formatLink(maze, shared),
    iframe: `<iframe ${attribute('src', framed)} title="Maze Tac Toe" width="100%" height="${height}" allow="clipboard-write"></iframe>`,
    element: `<script ${attribute('src', scriptAddress(page))}></script>\n<${tag}>\n${formatMaze(maze)}</maze-tac-toe>`,
  };
}
