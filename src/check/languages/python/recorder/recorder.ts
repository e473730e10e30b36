import type { Recorder } from '../../recorder.js';
import code from './recorder.py';

/** It uses none of the program's globals, which may have their own `open` or `set`. */
const HOOK = String.raw`exec(__import__("io").open(__file__, "rb").read().split(b"\n# --8<--")[1], {"__file__": __file__})`;
/** recorder.py has this pattern too. */
const ANY_HOOK = /exec\(\s*__import__[^}]*--8<--[^}]*\}[\s,]*\)(; *|\s*?\n)/;

const COMMENT_OR_TEXT =
  /#.*|"""[\s\S]*?"""|'''[\s\S]*?'''|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'/g;
const ONLY_DEFINES = /^(def|class|async|from\s+__future__)\b/;
const OPENS_BLOCK = /^(if|for|while|try|with|match)\b/;

/** The first line that does something when the file is run. */
function firstAction(program: string): number {
  const code = program.replace(COMMENT_OR_TEXT, (text) => text.replace(/[^\n]/g, ' '));
  let depth = 0;
  return code.split('\n').findIndex((line) => {
    const acts = depth === 0 && /^[\p{L}_([*]/u.test(line) && !ONLY_DEFINES.test(line);
    depth += line.split(/[([{]/).length - line.split(/[)\]}]/).length;
    return acts;
  });
}

/** The hook shares a line where it can, so that all lines keep their numbers. */
function hooked(program: string): string {
  const lines = program.split('\n');
  const at = firstAction(program);
  const line = lines[at];
  if (line === undefined) return `${program}\n${HOOK}`;
  if (!OPENS_BLOCK.test(line)) lines[at] = `${HOOK}; ${line}`;
  else if (lines[at - 1]?.trim() === '') lines[at - 1] = `${HOOK};`;
  else lines.splice(at, 0, HOOK);
  return lines.join('\n');
}

export const PYTHON_RECORDER: Recorder = {
  comment: '#',
  filePattern: /[^\s"/\\]+\.py(?=", line \d)/,
  fileName: () => 'main.py',
  hooked,
  unhooked: (text) => text.replace(ANY_HOOK, ''),
  codeFor: () => code,
};
