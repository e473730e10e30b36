/** The page's address fragment. docs/embedding.md describes the format; old links must open for ever. */

import { MAX_DETAILED_SIZE } from '../binding/limits.js';
import { type Board, isBoard } from './board.js';
import { FLOOR, formatMaze, type Grid } from './maze.js';

const VERSION = 1;
/** A character for each cell value, then one for the start. Chat programs leave these in a link. */
const ALPHABET = 'abcdefghiABCDEFGHI01S';
const START = ALPHABET.length - 1;
const MAX_LENGTH = 8192;

export interface LinkState {
  readonly view?: string | undefined;
  readonly board?: Board | undefined;
  readonly step?: number | undefined;
  /** Frame mode and the element's attributes, by name. */
  readonly options?: Readonly<Record<string, string>> | undefined;
}

export interface Link extends LinkState {
  /** As text. */
  readonly maze: string;
}

/** Not `compilers`: a link must not be able to choose where the page loads code from. */
const OPTIONS = [
  'frame',
  'views',
  'readonly',
  'hide-answer',
  'autoplay',
  'theme',
  'chapter',
  'algorithm',
  'highlight',
  'compact',
  'discover',
];

export class LinkError extends Error {}

/** FNV-1a, cut to four digits: one changed cell must not pass for another maze. */
function checksum(text: string): string {
  let hash = 0x811c9dc5;
  for (let i = 0; i < text.length; i++) hash = Math.imul(hash ^ text.charCodeAt(i), 0x01000193);
  return ((hash >>> 0) % 36 ** 4).toString(36).padStart(4, '0');
}

function packMaze(grid: Grid): string {
  const cells = Array.from(grid.cells, (cell, i) => ALPHABET[i === grid.start ? START : cell]).join(
    '',
  );
  return `${grid.size}-${cells}-${checksum(cells)}`;
}

function damaged(): LinkError {
  return new LinkError(
    'This link is damaged, perhaps cut short when it was copied. Ask for it again.',
  );
}

function oversized(): LinkError {
  return new LinkError(
    `This link is too long: links hold mazes up to ${MAX_DETAILED_SIZE}×${MAX_DETAILED_SIZE}. Ask for the maze as a file.`,
  );
}

function unpackMaze(packed: string): string {
  const [, digits, text = '', sum] = /^(\d+)-([a-iA-I01]*S[a-iA-I01]*)-(\w{4})$/.exec(packed) ?? [];
  const size = Number(digits);
  if (size > MAX_DETAILED_SIZE) throw oversized();
  if (text.length !== size * size || sum !== checksum(text)) throw damaged();
  const values = Uint8Array.from(text, (letter) => ALPHABET.indexOf(letter));
  const cells = values.map((value) => (value === START ? FLOOR : value));
  return formatMaze({ size, start: values.indexOf(START), cells });
}

export function fitsInLink(grid: Grid): boolean {
  return grid.size <= MAX_DETAILED_SIZE;
}

/** The maze comes last, so that a link cut short is always noticed. */
export function formatLink(grid: Grid, { view, board, step, options }: LinkState = {}): string {
  const fields = { v: VERSION, ...options, view, board, step, maze: packMaze(grid) };
  const pairs = Object.entries(fields).filter(([, value]) => value !== undefined);
  return `#${pairs.map(([name, value]) => `${name}=${encodeURIComponent(String(value))}`).join('&')}`;
}

/** Null for a fragment that is not one of our links. */
export function parseLink(fragment: string): Link | null {
  if (!/^#v=|[#&]maze=/.test(fragment)) return null;
  if (fragment.length > MAX_LENGTH) throw oversized();
  const fields = new URLSearchParams(fragment.slice(1));
  const [version, maze, board, step] = ['v', 'maze', 'board', 'step'].map(
    (name) => fields.get(name) ?? undefined,
  );
  if (Number(version) > VERSION) {
    throw new LinkError(
      'This link was made by a newer version of the page. Open it there, or update this copy.',
    );
  }
  const wellFormed = (board === undefined || isBoard(board)) && /^\d{1,10}$/.test(step ?? '0');
  if (version !== String(VERSION) || maze === undefined || !wellFormed) throw damaged();
  return {
    maze: unpackMaze(maze),
    view: fields.get('view') ?? undefined,
    board,
    step: step === undefined ? undefined : Number(step),
    options: Object.fromEntries([...fields].filter(([name]) => OPTIONS.includes(name))),
  };
}
