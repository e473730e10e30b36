/** The page's address fragment. docs/embedding.md describes the format; old links must open for ever. */

import { MAX_DETAILED_SIZE } from '../binding/limits.js';
import { isBoard } from './board.js';
import { FLOOR, formatMaze, type Grid, hashOf } from './maze.js';

const VERSION = 1;
/** A character for each cell value, then one for the start. Chat programs leave these in a link. */
const ALPHABET = 'abcdefghiABCDEFGHI01S';
const START = ALPHABET.length - 1;
const MAX_LENGTH = 8192;

/** What is on show, frame mode and the element's attributes, by name. */
export type LinkFields = Readonly<Record<string, string | undefined>>;

export interface Link {
  /** As text. */
  readonly maze: string;
  readonly fields: LinkFields;
}

export class LinkError extends Error {}

/** One changed cell must not pass for another maze. */
function checksum(text: string): string {
  const hash = hashOf(Uint8Array.from(text, (letter) => letter.charCodeAt(0)));
  return (hash % 36 ** 4).toString(36).padStart(4, '0');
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
function joined(grid: Grid, fields: LinkFields): string {
  const pairs = Object.entries({ v: VERSION, ...fields, maze: packMaze(grid) }).flatMap(
    ([name, value]) => (value === undefined ? [] : `${name}=${encodeURIComponent(value)}`),
  );
  return `#${pairs.join('&')}`;
}

/** A game can be of any length, so it is left out of a link that it would make too long. */
export function gameFitsInLink(grid: Grid, fields: LinkFields): boolean {
  return !fields.moves || joined(grid, { ...fields, frame: '1' }).length <= MAX_LENGTH;
}

export function formatLink(grid: Grid, fields: LinkFields = {}): string {
  return joined(grid, gameFitsInLink(grid, fields) ? fields : { ...fields, moves: undefined });
}

/** Null for a fragment that is not one of our links. */
export function parseLink(fragment: string): Link | null {
  if (!/^#v=|[#&]maze=/.test(fragment)) return null;
  if (fragment.length > MAX_LENGTH) throw oversized();
  const {
    v: version,
    maze,
    ...fields
  } = Object.fromEntries(new URLSearchParams(fragment.slice(1)));
  const { board, step } = fields;
  if (Number(version) > VERSION) {
    throw new LinkError(
      'This link was made by a newer version of the page. Open it there, or update this copy.',
    );
  }
  const wellFormed = (board === undefined || isBoard(board)) && /^\d{1,10}$/.test(step ?? '0');
  if (version !== String(VERSION) || maze === undefined || !wellFormed) throw damaged();
  return { maze: unpackMaze(maze), fields };
}
