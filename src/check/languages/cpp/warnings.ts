/** Two slips that compile, and then make C++ fail in ways that point anywhere but at them. */
import type { Source, Warning } from '../language.js';
import { codeOnly, linesIn } from '../source.js';
import { linesOf, withoutQuotedSource } from '../traces.js';

/** GCC uses the same flag for a `main` with no type, which does no harm. */
const MISSING_RETURN = /^.*: warning: .*non-void.*\[-Wreturn-type\]/gm;
const RISK = 'That can work with one compiler and fail with another.';

/** `output` is what the compiler said of a program that it accepted. */
export function missingReturn(output: string, { file }: Source): Warning[] {
  const [line] = linesOf(withoutQuotedSource(output).match(MISSING_RETURN)?.join() ?? '', file);
  const message = `Line ${line}: the compiler warns that a function which must return a value can get here without a return. ${RISK}`;
  return line ? [{ code: 'missing-return', message }] : [];
}

/** No compiler warns of this, so it is read from the source, and is never more than a warning. */
export function mixedInput({ text }: Source): Warning[] {
  const code = codeOnly(text);
  const unsynced = /\bsync_with_stdio\s*\(\s*(false|0|NULL)\s*\)/.exec(code);
  const lastCin = [...code.matchAll(/\bcin\s*(>>|,|\.get)/g)].at(-1);
  if (!unsynced || !lastCin) return [];
  // A lone `getchar();` after the last use of cin only keeps a window open.
  const rest = code.slice(lastCin.index).replace(/(?<=[;{}]\s*)getchar\s*\(\s*\)\s*;/g, ';');
  const reader = /\b(scanf|getchar|gets)\s*\(/.exec(code.slice(0, lastCin.index) + rest)?.[1];
  const line = linesIn(code.slice(0, unsynced.index)).length;
  const message = `Line ${line}: sync_with_stdio(false) is mixed with ${reader}, so ${reader} and cin can take each other's input. ${RISK}`;
  return reader ? [{ code: 'mixed-input', message }] : [];
}
