/**
 * Decides what Enter and Tab indent with. Python refuses a block that mixes tabs and spaces, so they
 * follow the block that the caret is in, or else the program's first. Only a block's first line is
 * looked at, because a comment, a string or the rest of a long statement may be indented in any way.
 */
import type { EditorOptions } from 'prism-code-editor';

const USUAL_WIDTH = 4;
const WIDEST = 8;
const COMMENT = /^\s*(#|\/\/|\/?\*)/;
const OPENS_BLOCK = /[{:]\s*(#.*|\/\/.*)?$/;

interface Block {
  /** The number of the line that opens it, from 0. */
  readonly line: number;
  /** What its first line has in front, beyond what the opening line has. */
  readonly step: string;
}

const indentOf = (line: string): string => line.slice(0, line.search(/[^ \t]|$/));

function blocksIn(source: string): Block[] {
  const code = source
    .split('\n')
    .map((text, line) => ({ text, line }))
    .filter(({ text }) => text.trim() !== '' && !COMMENT.test(text));
  return code.flatMap(({ text, line }, at) => {
    const step = indentOf(code[at + 1]?.text ?? '').slice(indentOf(text).length);
    const isUsual = /^\t+$/.test(step) || (/^ {2,}$/.test(step) && step.length <= WIDEST);
    return isUsual && OPENS_BLOCK.test(text) ? [{ line, step }] : [];
  });
}

export function indentationAt(
  source: string,
  caret: number,
): Pick<EditorOptions, 'insertSpaces' | 'tabSize'> {
  const caretLine = source.slice(0, caret).split('\n').length - 1;
  const blocks = blocksIn(source);
  const [first] = blocks;
  const nearest = blocks.findLast(({ line }) => line <= caretLine) ?? first;
  const usesTabs = nearest ? nearest.step.includes('\t') : /^\t/m.test(source);
  // The width is the same all through, so that one block that is out of line does not spread.
  const width = blocks.find(({ step }) => step.startsWith(' '))?.step.length ?? USUAL_WIDTH;
  return { insertSpaces: !usesTabs, tabSize: usesTabs ? USUAL_WIDTH : width };
}
