/** Looks at everything that was handed in, and opens its ZIPs. */
import { type Code, namedLanguage, readCode } from './code.js';
import { type Entry, type FileEntry, isZip, Refusal } from './entry.js';
import { withoutLitter } from './litter.js';
import { Damage, Unzipper } from './zip.js';

export interface Item {
  readonly name: string;
  readonly path: string;
  /** Of a folder or a ZIP. */
  readonly inside?: readonly Item[];
  readonly code?: Code;
  /** Why it could not be read. */
  readonly problem?: string;
  /** It could not be read, and may well hold a program. */
  readonly isMissed?: boolean;
}

const BY_NAME = new Intl.Collator('en', { numeric: true });

async function lookAt(entry: Entry, unzipper: Unzipper, depth: number): Promise<Item | undefined> {
  const { name, path } = entry;
  const isArchive = 'read' in entry && isZip(name);
  try {
    if ('read' in entry && !isArchive) {
      const code = await readCode(entry);
      return code?.text.trim() ? { name, path, code } : { name, path };
    }
    const entries = 'list' in entry ? entry.list() : await unzipper.open(entry, path, depth);
    const inside = await lookInto(entries, unzipper, depth + Number(isArchive));
    return inside && { name, path, inside };
  } catch (error) {
    if (!(error instanceof Refusal) || (error instanceof Damage && !isArchive)) throw error;
    const isMissed = isArchive || 'list' in entry || namedLanguage(name) !== undefined;
    return { name, path, problem: error.message, isMissed };
  }
}

async function lookInto(
  entries: readonly Entry[],
  unzipper: Unzipper,
  depth: number,
): Promise<Item[] | undefined> {
  const kept = withoutLitter(entries)?.sort((a, b) => BY_NAME.compare(a.name, b.name));
  const items: (Item | undefined)[] = [];
  for (const entry of kept ?? []) items.push(await lookAt(entry, unzipper, depth));
  return kept && items.filter((item) => item !== undefined);
}

/** A ZIP that comes alone is the class itself, so a fault in it is refused, not made a row. */
export async function contentsOf(entries: readonly Entry[]): Promise<Item[]> {
  const unzipper = new Unzipper();
  const [only, another] = entries;
  const isWhole = only && !another && 'read' in only && isZip(only.name);
  const top = isWhole ? await unzipper.open(only as FileEntry, '', 0) : entries;
  return (await lookInto(top, unzipper, isWhole ? 1 : 0)) ?? [];
}
