/**
 * The tab's work as it was when the user left the page. They may come back to any entry of the
 * history, and a page can read only the entry that it is on, so this copy waits in `sessionStorage`.
 * Where that is refused or full, the newest work returns once Forward reaches its entry.
 */
import { FORMAT, type SavedTab } from './saved-tab.js';

function keyOf(tab: number): string {
  return `maze-tac-toe tab ${FORMAT} ${tab}`;
}

/** Debug keeps a file's bytes, and JSON has no form for them. */
function packBytes(_key: string, value: unknown): unknown {
  return value instanceof Uint8Array ? { packedBytes: [...value] } : value;
}

function unpackBytes(_key: string, value: { packedBytes?: number[] } | null): unknown {
  return value?.packedBytes ? Uint8Array.from(value.packedBytes) : value;
}

function unlessRefused<Result>(action: () => Result): Result | undefined {
  try {
    // A frame has only one entry, and that is always the newest.
    return parent === window ? action() : undefined;
  } catch {
    return undefined;
  }
}

export function keepLastCopy(saved: SavedTab): void {
  unlessRefused(() => sessionStorage.setItem(keyOf(saved.tab), JSON.stringify(saved, packBytes)));
}

export function lastCopy(tab: number): SavedTab | undefined {
  return unlessRefused(
    () => JSON.parse(sessionStorage.getItem(keyOf(tab)) ?? 'null', unpackBytes) ?? undefined,
  );
}

export function dropLastCopy(tab: number): void {
  unlessRefused(() => sessionStorage.removeItem(keyOf(tab)));
}
