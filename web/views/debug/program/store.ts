/** Programs in the browser's storage. Each has a key of its own, so two tabs never write over each other. */
import type { LanguageId } from '../../../../src/check/languages/language.js';
import { LANGUAGE_IDS } from '../../../../src/check/languages/languages.js';

/** What users have stored must open in every later release: a new shape needs a migration. */
const VERSION = 1;

export interface StoredProgram {
  readonly id: string;
  readonly source: string;
  readonly language: LanguageId;
  /** In milliseconds since 1970. */
  readonly savedAt: number;
}

const EVERY_PAGE = 'maze-tac-toe program ';

/** Storage may be refused or full, and a value may be anyone's. */
function tried<Result>(action: () => Result): Result | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}

function keysFrom(prefix: string): string[] {
  return tried(() => Object.keys(localStorage).filter((key) => key.startsWith(prefix))) ?? [];
}

export class ProgramStore {
  readonly #prefix: string;

  constructor(page: string) {
    this.#prefix = `${EVERY_PAGE}${JSON.stringify(page)} `;
  }

  /** One of a later version is left alone. */
  read(id: string): StoredProgram | undefined {
    const { version, source, language, savedAt } =
      tried(() => JSON.parse(localStorage.getItem(this.#prefix + id) ?? '')) ?? {};
    const isWhole =
      typeof source === 'string' && LANGUAGE_IDS.includes(language) && Number.isFinite(savedAt);
    return version === VERSION && isWhole ? { id, source, language, savedAt } : undefined;
  }

  list(): StoredProgram[] {
    return keysFrom(this.#prefix).flatMap((key) => this.read(key.slice(this.#prefix.length)) ?? []);
  }

  /** Returns whether the browser took it. */
  write({ id, ...program }: StoredProgram): boolean {
    const text = JSON.stringify({ version: VERSION, ...program });
    tried(() => localStorage.setItem(this.#prefix + id, text));
    return tried(() => localStorage.getItem(this.#prefix + id)) === text;
  }

  remove(id: string): void {
    tried(() => localStorage.removeItem(this.#prefix + id));
  }

  /** Those of the site's other pages too: it is for leaving a shared computer. */
  removeAll(): void {
    for (const key of keysFrom(EVERY_PAGE)) localStorage.removeItem(key);
  }
}
