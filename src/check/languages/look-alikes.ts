/**
 * Code that is pasted from a document often has characters that only look like a space, a quote or
 * a minus sign. A compiler refuses them in words such as "stray '\302'". When its first error is
 * about a character, and that line has one of these, we say what it is and where.
 */
import { counted } from '../../messages/words.js';
import type { Fault } from './language.js';
import { codeOnly, linesIn } from './source.js';

const LOOK_ALIKES: readonly [characters: RegExp, what: string, cure: string][] = [
  [/\u00a0/, 'a no-break space, which only looks like a space', 'Type a space in its place'],
  [/(?! )\p{Zs}/u, 'a special space, which only looks like a space', 'Type a space in its place'],
  [/\p{Cf}/u, 'an invisible character', 'Delete it'],
  [/[“”„]/, 'a curly quote', 'Type a straight " in its place'],
  [/[‘’]/, 'a curly quote', "Type a straight ' in its place"],
  [/[–—−]/, 'a dash, which only looks like a minus sign', 'Type a - in its place'],
];
const ANY = new RegExp(LOOK_ALIKES.map(([{ source }]) => source).join('|'), 'u');

/** Returns the compiler's own fault, unless a look-alike caused it. */
export function withLookAlikeNamed(fault: Fault, text: string): Fault {
  const line = linesIn(text)[(fault.line ?? 0) - 1] ?? '';
  // To Python, `//` begins no comment, so the whole line is searched if the rest of it has none.
  const { 0: character, index = 0 } = ANY.exec(codeOnly(line)) ?? ANY.exec(line) ?? { 0: '' };
  const [, what, cure] = LOOK_ALIKES.find(([characters]) => characters.test(character)) ?? [];
  const blamed = /\b(character|stray)\b/.test(fault.message) || fault.message.includes(character);
  if (!what || !blamed) return fault;
  const others = text.split(character).length - 2;
  const more = others > 0 ? ` Your program has ${counted(others, 'other')} like it.` : '';
  return {
    ...fault,
    message: `character ${index + 1} of this line is ${what}. Code that is pasted from a document or a web page often has these. ${cure}.${more}`,
  };
}
