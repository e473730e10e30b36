/** Finds the files that need each other, among those that lie together. */
import { codeOnly } from '../languages/source.js';
import { type Code, hasMain } from './code.js';
import type { Item } from './contents.js';
import { platformTag, stemOf } from './names.js';

/** A header under `#ifdef LOCAL` is for runs at home, and the judge never asks for it. */
const CONDITIONAL = /^[ \t]*#\s*if[\s\S]*?^[ \t]*#\s*endif/gm;
const INCLUDE = /^[ \t]*#\s*include\s*"(?:[^"\n]*\/)?(?!stdc\+\+\.h)([^"/\n]+)"/gm;
const IMPORT = /^[ \t]*(?:from[ \t]+([\w.]+)[ \t]+)?import[ \t].*/gm;
const DEFINITION = /^\w[\w \t:<>,*&]*?[ *&:](\w+)\s*\([^;(){}]*\)\s*(?:const\s*)?\{/gm;
const PROTOTYPE = /^\w[\w \t:<>,*&]*?[ *&](\w+)\s*\([^;(){}]*\)\s*;/gm;
const CLASS = /\b(?:class|record|enum|interface)\s+(\w+)/g;

export interface Bundle {
  readonly main: Item;
  /** The other files that it cannot do without. */
  readonly parts: readonly Item[];
}

function captures(text: string, pattern: RegExp): string[] {
  return [...text.matchAll(pattern)].map(([whole, first]) => first ?? whole);
}

function wordsOf(text: string): Set<string> {
  return new Set(text.match(/\w+/g));
}

function definedIn({ language, text }: Code): string[] {
  return language === 'python'
    ? []
    : captures(codeOnly(text), language === 'java' ? CLASS : DEFINITION);
}

interface Offer {
  readonly item: Item;
  /** Before a platform added to it. */
  readonly ownName: string;
  /** Empty for a program, as two of those cannot be built together. */
  readonly defines: readonly string[];
}

function offerOf(item: Item): Offer {
  const { name, code } = item;
  const defines = code && !hasMain(code) ? definedIn(code) : [];
  const ownName = platformTag(name)?.own.replace(/-\d+(?=\.\w+$)/, '') ?? name;
  return { item, ownName, defines };
}

function needs(code: Code): (offer: Offer) => boolean {
  const { language, text } = code;
  if (language === 'python') {
    const imported = wordsOf(captures(text, IMPORT).join(' '));
    return ({ item, ownName }) => item.code?.language === 'python' && imported.has(stemOf(ownName));
  }
  const included = captures(text.replace(CONDITIONAL, ''), INCLUDE);
  const bare = codeOnly(text);
  const lacking = language === 'java' ? wordsOf(bare) : new Set(captures(bare, PROTOTYPE));
  for (const name of definedIn(code)) lacking.delete(name);
  return ({ item, ownName, defines }) => {
    const fillsHeader = defines.length > 0 && included.map(stemOf).includes(stemOf(ownName));
    const isWanted = fillsHeader || defines.some((name) => lacking.has(name));
    return included.includes(ownName) || (isWanted && item.code?.language === language);
  };
}

/** Every source file is in one at least. One that is a program itself always leads its own. */
export function bundlesOf(files: readonly Item[]): Bundle[] {
  const offers = files.map(offerOf);
  const direct = new Map(
    files.map((file) => {
      const needed = file.code ? offers.filter(needs(file.code)) : [];
      // Two tries at one file, in two folders, are not each other's parts.
      return [file, needed.map(({ item }) => item).filter(({ name }) => name !== file.name)];
    }),
  );
  const bundleOf = (main: Item): Bundle => {
    const all = new Set([main]);
    for (const file of all) for (const part of direct.get(file) ?? []) all.add(part);
    return { main, parts: [...all].slice(1) };
  };
  const bundles = files.filter(({ code }) => code).map(bundleOf);
  const isProgram = ({ main: { code } }: Bundle): boolean => !!code && hasMain(code);
  const leaders = bundles.filter(isProgram);
  // Of the rest, those that need the most come first, so that their parts lead nothing.
  for (const bundle of bundles.toSorted((a, b) => b.parts.length - a.parts.length))
    if (!leaders.some(({ main, parts }) => [main, ...parts].includes(bundle.main)))
      leaders.push(bundle);
  return bundles.filter((bundle) => leaders.includes(bundle));
}
