/** Two slips that compile, and then make C++ fail in ways that point anywhere but at them. */
import type { Hazard, Source } from '../language.js';
import { codeOnly, faultAt } from '../source.js';

const VALUED_FUNCTION =
  /^[ \t]*(?:(?:static|inline|const|unsigned)\s+)*(?:int|bool|long(?: long)?|ll|char|double|string|(?:vector|set|pair)<[^;(){}]*>)\s+(\w+)\s*\([^;(){}]*\)\s*(?:const\s*)?\{/gm;
/** A last statement that may leave on every path. With any doubt, nothing is said. */
const MAY_LEAVE =
  /^(return|throw|else|switch|catch|do|goto|exit|abort|assert|__builtin_unreachable|while\b.*|for\s*\([^;]*;\s*;.*|[A-Z_]{2,})\b/;

function lineAt(code: string, index: number): number {
  return code.slice(0, index).split('\n').length;
}

/** Of the block that begins at `from`. */
function lastStatement(code: string, from: number): string {
  let [depth, begun, last] = [0, from, ''];
  for (let at = from; at < code.length && depth >= 0; at++) {
    const mark = code.charAt(at);
    if ('({'.includes(mark)) depth++;
    if (')}'.includes(mark)) depth--;
    if (depth !== 0 || !';}'.includes(mark)) continue;
    last = code.slice(begun, at).trim() || last;
    begun = at + 1;
  }
  return last;
}

function missingReturns(text: string, code: string): Hazard[] {
  return [...code.matchAll(VALUED_FUNCTION)].flatMap(({ 0: head, 1: name, index }) => {
    const last = lastStatement(code, index + head.length);
    if (name === 'main' || MAY_LEAVE.test(last) || /^[#{]/.test(last)) return [];
    const message = `${name} must return a value, but there is no return at its end`;
    return [{ ...faultAt(text, lineAt(code, index), message), warning: 'missing-return' as const }];
  });
}

function mixedInput(text: string, code: string): Hazard[] {
  const unsynced = /\bsync_with_stdio\s*\(\s*(false|0|NULL)\s*\)/.exec(code);
  const reader = /\b(scanf|getchar|gets)\s*\(/.exec(code)?.[1];
  if (!unsynced || !reader || !/\bcin\s*(>>|,|\.get)/.test(code)) return [];
  const message = `sync_with_stdio(false) is mixed with ${reader}, so ${reader} and cin can take each other's input`;
  return [{ ...faultAt(text, lineAt(code, unsynced.index), message), warning: 'mixed-input' }];
}

export function hazards({ text }: Source): Hazard[] {
  const code = codeOnly(text);
  return [...missingReturns(text, code), ...mixedInput(text, code)];
}
