/**
 * Finds the files that need each other, among one student's. The judge takes a single file, so
 * such a program is not run, and its row says why.
 *
 * A file needs another if it includes or imports it, or if it uses a class or declares a function
 * that only the other defines.
 */
import { codeOnly } from '../languages/source.js';
import { type Code, hasMain, withoutUploadNumber } from './code.js';
import type { Item } from './contents.js';
import { stemOf } from './names.js';

/** A header under `#ifdef LOCAL` is for runs at home, and the judge never asks for it. */
const CONDITIONAL = /^[ \t]*#\s*if[\s\S]*?^[ \t]*#\s*endif/gm;
const INCLUDE = /^[ \t]*#\s*include\s*"(?:[^"\n]*\/)?(?!stdc\+\+\.h)([^"/\n]+)"/gm;
const IMPORT = /^[ \t]*(?:from[ \t]+([\w.]+)[ \t]+)?import[ \t].*/gm;
const DEFINITION = /^\w[\w \t:<>,*&]*?[ *&:](\w+)\s*\([^;(){}]*\)\s*(?:const\s*)?\{/gm;
const PROTOTYPE = /^\w[\w \t:<>,*&]*?[ *&](\w+)\s*\([^;(){}]*\)\s*;/gm;
const CLASS = /\b(?:class|record|enum|interface)\s+(\w+)/g;

export interface Bundle<File extends Item> {
  readonly main: File;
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

/** What a file can give to the others. */
interface Offer {
  readonly item: Item;
  /** The name by which the others would include or import it. */
  readonly ownName: string;
  /** A file with a main offers no definitions, because two such files cannot be built together. */
  readonly defines: readonly string[];
}

function offerOf(item: Item): Offer {
  const { name, code } = item;
  const defines = code && !hasMain(code) ? definedIn(code) : [];
  return { item, ownName: withoutUploadNumber(name), defines };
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
    const isIncluded = included.includes(ownName) || included.includes(item.name);
    return isIncluded || (isWanted && item.code?.language === language);
  };
}

/** Every source file is in at least one bundle. A file with a main always has a bundle of its own. */
export function bundlesOf<File extends Item>(files: readonly File[]): Bundle<File>[] {
  const offers = files.map(offerOf);
  const direct = new Map<Item, Item[]>(
    files.map((file) => {
      const needed = file.code ? offers.filter(needs(file.code)) : [];
      // Two tries at one file, in two folders, are not each other's parts.
      return [file, needed.map(({ item }) => item).filter(({ name }) => name !== file.name)];
    }),
  );
  const bundleOf = (main: File): Bundle<File> => {
    const all = new Set<Item>([main]);
    for (const file of all) for (const part of direct.get(file) ?? []) all.add(part);
    return { main, parts: [...all].slice(1) };
  };
  const bundles = files.filter(({ code }) => code).map(bundleOf);
  const isProgram = ({ main: { code } }: Bundle<File>): boolean => !!code && hasMain(code);
  const kept = bundles.filter(isProgram);
  // Of the rest, the files that need the most come first, so that their parts get no bundles.
  for (const bundle of bundles.toSorted((a, b) => b.parts.length - a.parts.length))
    if (!kept.some(({ main, parts }) => [main, ...parts].includes(bundle.main))) kept.push(bundle);
  return bundles.filter((bundle) => kept.includes(bundle));
}
