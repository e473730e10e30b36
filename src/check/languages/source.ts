/** The little that we read from a student's source. No verdict rests on it. */
import type { Fault, FaultKind } from './language.js';

const COMMENT_OR_TEXT =
  /\/\*[\s\S]*?\*\/|\/\/.*|"""[\s\S]*?"""|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'/g;
const COMMENTED_LINE = /^[ \t]*(\/\/|#(?!\s*define)).*/gm;
const MOST_FILES = 12;

/** C, C++ or Java with its comments and strings blanked, so that every position stays. */
export function codeOnly(source: string): string {
  return source.replace(COMMENT_OR_TEXT, (text) => text.replace(/[^\n]/g, ' '));
}

/** The files that it may read: `maze.in`, `input.txt`, or a name that it joins to `.in` itself. */
export function inputFilesNamedIn(text: string): string[] {
  const source = text.replace(COMMENTED_LINE, '');
  const words = [...source.matchAll(/["']([\w.-]{1,40})(?=["'])/g)].map(([, word = '']) => word);
  const isInput = (word: string): boolean =>
    /.\.in$/.test(word) || (/\w\.txt$/.test(word) && !/out/i.test(word));
  const joins = /(["'}]|%s)\.in["']/.test(source);
  const stems = joins ? words.filter((word) => /^[\w-]{2,}$/.test(word) && /[a-z]/.test(word)) : [];
  const names = new Set([...words.filter(isInput), ...stems.map((stem) => `${stem}.in`)]);
  return [...names].slice(0, MOST_FILES);
}

export function linesIn(text: string): string[] {
  return text.split(/\r\n|\r|\n/);
}

/** A line number that the text does not have is left out. */
export function faultAt(
  text: string,
  line: number | undefined,
  message: string,
  kind?: FaultKind,
): Fault {
  const code = line ? linesIn(text)[line - 1]?.trim() : undefined;
  return { message, ...(kind && { kind }), ...(code !== undefined && { line, code }) };
}
