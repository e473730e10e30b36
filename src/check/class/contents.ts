/** Looks at everything that was handed in, and opens its ZIPs. */
import { formatNumber } from '../../messages/words.js';
import { type Code, namedLanguage, readCode } from './code.js';
import { type Entry, type FileEntry, isZip, type Problem, Refusal, WholeRefusal } from './entry.js';
import { withoutIgnored } from './ignored.js';
import { Unzipper } from './zip.js';

/** A file or a folder that has been read. */
export interface Item {
  readonly name: string;
  readonly path: string;
  /** What it holds, if it is a folder or a ZIP. */
  readonly inside?: readonly Item[];
  readonly code?: Code;
  /** Why it could not be read. */
  readonly problem?: Problem;
  /** It could not be read, and it gets a row even if the student has other programs. */
  readonly mayHoldProgram?: boolean;
}

const BY_NAME = new Intl.Collator('en', { numeric: true });
/** More than this means that the wrong folder was given, and marking it would take hours. */
const MOST = { files: 10_000, programs: 1000 };

class Reader {
  readonly unzipper = new Unzipper();
  #seen = { files: 0, programs: 0 };

  /** `depth` counts the ZIPs around them. */
  async lookInto(entries: readonly Entry[], depth: number): Promise<Item[] | undefined> {
    const kept = withoutIgnored(entries);
    if (!kept) return undefined;
    this.#count('files', kept.length);
    const items: (Item | undefined)[] = [];
    for (const entry of kept.sort((a, b) => BY_NAME.compare(a.name, b.name)))
      items.push(await this.#lookAt(entry, depth));
    return items.filter((item) => item !== undefined);
  }

  async #lookAt(entry: Entry, depth: number): Promise<Item | undefined> {
    const { name, path } = entry;
    const isArchive = 'read' in entry && isZip(name);
    const before = this.#seen;
    try {
      if ('read' in entry && !isArchive) {
        const code = await readCode(entry);
        if (!code?.text.trim()) return { name, path };
        this.#count('programs', 1);
        return { name, path, code };
      }
      const entries = 'list' in entry ? entry.list() : await this.unzipper.open(entry, path, depth);
      const inside = await this.lookInto(entries, depth + Number(isArchive));
      return inside && { name, path, inside };
    } catch (error) {
      if (!(error instanceof Refusal) || (error instanceof WholeRefusal && !isArchive)) throw error;
      this.#seen = before;
      const mayHoldProgram = isArchive || 'list' in entry || namedLanguage(name) !== undefined;
      return { name, path, problem: error.problem, mayHoldProgram };
    }
  }

  #count(what: keyof typeof MOST, more: number): void {
    this.#seen = { ...this.#seen, [what]: this.#seen[what] + more };
    if (this.#seen[what] > MOST[what])
      throw new WholeRefusal(
        `This is over the limit for a class: ${formatNumber(MOST[what])} ${what}.`,
      );
  }
}

export function loneZip(entries: readonly Entry[]): FileEntry | undefined {
  const [only, another] = entries;
  return only && !another && 'read' in only && isZip(only.name) ? only : undefined;
}

/** A ZIP that comes alone is the class itself, so damage to it is refused, and not made a row. */
export async function contentsOf(entries: readonly Entry[]): Promise<Item[]> {
  const reader = new Reader();
  const zip = loneZip(entries);
  const top = zip ? await reader.unzipper.open(zip, '', 0) : entries;
  return (await reader.lookInto(top, zip ? 1 : 0)) ?? [];
}
