/** The little that we read from a student's source. No verdict rests on it. */
import type { Fault } from './language.js';

const COMMENT_OR_TEXT =
  /\/\*[\s\S]*?\*\/|\/\/.*|"""[\s\S]*?"""|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'/g;
const COMMENTED_LINE = /^[ \t]*(\/\/|#(?!\s*define)).*/gm;
const MOST_FILES = 12;

/** C, C++ or Java with its comments and strings blanked, so that every position stays. */
export function codeOnly(source: string): string {
  return source.replace(COMMENT_OR_TEXT, (text) => text.replace(/[^\n]/g, ' '));
}

/** The files that it may read or write: `maze.in`, or a name and `.in` that it joins itself. */
export function namedFiles(text: string, ending: 'in' | 'out'): string[] {
  const source = text.replace(COMMENTED_LINE, '');
  const words = [...source.matchAll(/["']([\w.-]{1,40})(?=["'])/g)].map(([, word = '']) => word);
  const isText = (word: string): boolean =>
    /\w\.txt$/.test(word) && /out/i.test(word) === (ending === 'out');
  const whole = words.filter((word) => word.slice(1).endsWith(`.${ending}`) || isText(word));
  const joins = new RegExp(`(["'}]|%s)\\.${ending}["']`).test(source);
  const stems = joins ? words.filter((word) => /^[\w-]{2,}$/.test(word) && /[a-z]/.test(word)) : [];
  return [...new Set([...whole, ...stems.map((stem) => `${stem}.${ending}`)])].slice(0, MOST_FILES);
}

export function faultAt(text: string, line: number | undefined, message: string): Fault {
  const code = line ? text.split(/\r\n|\r|\n/)[line - 1]?.trim() : undefined;
  // Without the text, the line's number is still true.
  if (line && text === '') return { message, line };
  return code === undefined ? { message } : { message, line, code };
}
