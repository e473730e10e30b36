/** The little that we read from a student's source. No verdict rests on it. */

const COMMENT_OR_TEXT =
  /\/\*[\s\S]*?\*\/|\/\/.*|"""[\s\S]*?"""|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'/g;
const MOST_FILES = 12;

/** C, C++ or Java with its comments and strings blanked, so that every position stays. */
export function codeOnly(source: string): string {
  return source.replace(COMMENT_OR_TEXT, (text) => text.replace(/[^\n]/g, ' '));
}

/** The files that it may read or write: `maze.in`, or a name and `.in` that it joins itself. */
export function namedFiles(source: string, ending: 'in' | 'out'): string[] {
  const words = [...source.matchAll(/["']([\w.-]{1,40})(?=["'])/g)].map(([, word = '']) => word);
  const isText = (word: string): boolean =>
    /\w\.txt$/.test(word) && /out/i.test(word) === (ending === 'out');
  const whole = words.filter((word) => word.slice(1).endsWith(`.${ending}`) || isText(word));
  const joins = new RegExp(`(["'}]|%s)\\.${ending}["']`).test(source);
  const stems = joins ? words.filter((word) => /^[\w-]{2,}$/.test(word) && /[a-z]/.test(word)) : [];
  return [...new Set([...whole, ...stems.map((stem) => `${stem}.${ending}`)])].slice(0, MOST_FILES);
}

export interface JavaNames {
  readonly packageName: string | undefined;
  /** The top-level class that holds `main`. */
  readonly mainClass: string | undefined;
  /** The class that the file must be named after. */
  readonly publicClass: string | undefined;
}

export function javaNames(source: string): JavaNames {
  let code = codeOnly(source).replace(/\bvoid\s+main\s*\(/g, '§(');
  // Fold each body into a mark that says whether main is inside, until only the top level is left.
  for (let before = ''; before !== code; ) {
    before = code;
    code = code.replace(/\{[^{}]*\}/g, (body) => (body.includes('§') ? ' §;' : ' ;'));
  }
  return {
    packageName: /\bpackage\s+([\p{L}\w$.]+)\s*;/u.exec(code)?.[1],
    mainClass: /\bclass\s+([\p{L}\w$]+)[^;]*§/u.exec(code)?.[1],
    publicClass: /\bpublic\s+(?:\w+\s+)*?class\s+([\p{L}\w$]+)/u.exec(code)?.[1],
  };
}
