/** Finds the programs among a class's files and folders. */
import { readdirSync, statSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import { describeSystemError, UsageError } from '../terminal.js';
import { languageOf } from './program.js';

export interface Submission {
  readonly path: string;
  /** For the table: within the folder, when there is just one. */
  readonly name: string;
}

export function isFolder(path: string): boolean {
  try {
    return statSync(path).isDirectory();
  } catch {
    return false;
  }
}

function filesUnder(folder: string): string[] {
  return readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => !entry.isDirectory())
    .map((entry) => join(entry.parentPath, entry.name))
    .sort(new Intl.Collator('en', { numeric: true }).compare);
}

/** A Mac's zip file holds a hidden `._NAME.cpp` beside each program. */
function isHidden(path: string): boolean {
  return path.split(sep).some((part) => part.startsWith('.'));
}

export function findSubmissions(paths: readonly string[]): {
  submissions: Submission[];
  skipped: number;
} {
  const found = new Map<string, Submission | undefined>();
  for (const given of paths) {
    try {
      const folder = statSync(given).isDirectory();
      for (const path of folder ? filesUnder(given) : [join(given)]) {
        const within = relative(given, path);
        const isProgram =
          languageOf(path) &&
          !isHidden(within) &&
          statSync(path, { throwIfNoEntry: false })?.isFile();
        const name = folder && paths.length === 1 ? within : path;
        found.set(path, isProgram ? { path, name } : undefined);
      }
    } catch (error) {
      throw new UsageError(`Cannot read ${given}: ${describeSystemError(error)}.`);
    }
  }
  const submissions = [...found.values()].filter((entry) => entry !== undefined);
  if (submissions.length === 0)
    throw new UsageError(`There is no .cpp, .c, .java or .py file in ${paths.join(', ')}.`);
  return { submissions, skipped: found.size - submissions.length };
}
