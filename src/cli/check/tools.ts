/**
 * Finds the compiler or interpreter for each language. It is the one that $CXX or $CC names, or
 * else the first on the path that starts. It is then tried in the sandbox too, before any student's
 * program.
 */
import { dirname, join, resolve } from 'node:path';
import which from 'which';
import type { LanguageId } from '../../check/languages/language.js';
import { listed } from '../../messages/words.js';
import { UsageError } from '../terminal.js';
import type { Runner } from './runner.js';
import { installationOf } from './sandbox.js';

const GCC_VERSIONS = Array.from({ length: 14 }, (_, i) => 20 - i);
const PROBE_SECONDS = 20;

/** On a Mac `g++` is Clang, and the judge's compiler is the one with a number. */
function gccThen(name: string, ...others: string[]): string[] {
  const numbered = GCC_VERSIONS.map((version) => `${name}-${version}`);
  const gcc = process.platform === 'darwin' ? [...numbered, name] : [name, ...numbered];
  return [...gcc, ...others];
}

export interface Tool {
  /** The words that start it. */
  readonly words: readonly string[];
  /** Its own files, which a sandbox must let it see. */
  readonly reads: readonly string[];
  readonly isGcc: boolean;
}

interface Search {
  readonly names: readonly string[];
  readonly variable?: string;
  /** Arguments that show that it works. */
  readonly probe: readonly string[];
  /** The real program behind a launcher or a shim, from what the probe printed. */
  behind?(printed: string): string;
}

const SEARCHES: Readonly<Record<LanguageId, Search>> = {
  cpp: { names: gccThen('g++', 'clang++', 'c++'), variable: 'CXX', probe: ['--version'] },
  c: { names: gccThen('gcc', 'clang', 'cc'), variable: 'CC', probe: ['--version'] },
  java: {
    names: ['javac'],
    probe: ['-J-XshowSettings:properties', '-J-version'],
    behind: (printed) =>
      join(/java\.home = (.*?)(?:[\\/]jre)?\r?$/m.exec(printed)?.[1] ?? '', 'bin/javac'),
  },
  python: {
    names: ['python3', 'python', 'py'],
    probe: ['-c', 'import sys; print(sys.executable)'],
    behind: (printed) => printed.trim(),
  },
};

export function findProgram(name: string): string | null {
  return which.sync(name, { nothrow: true });
}

/** The `java` that can run what this `javac` makes. */
export function javaBeside({ words: [javac = ''] }: Tool): string {
  return findProgram(join(dirname(javac), 'java')) ?? 'java';
}

function fromVariable(variable: string, value: string): string[] {
  const [name = '', ...flags] = findProgram(value) ? [value] : value.trim().split(/\s+/);
  const path = findProgram(name);
  if (!path) throw new UsageError(`${variable} names ${name}, but there is no such program.`);
  return [resolve(path), ...flags];
}

/**
 * Each name is tried, because it may be a stub that only offers to install the tool. If it is a
 * launcher, which is slow to start, we use the program behind it.
 */
async function fromPath({ names, probe, behind }: Search, runner: Runner): Promise<string[]> {
  const failures: string[] = [];
  for (const path of names.map(findProgram).filter((found) => found !== null)) {
    const words = [resolve(path), ...probe];
    const run = await runner.run({ words, seconds: PROBE_SECONDS, trusted: true });
    if (run.ending === 'finished')
      return [(behind && findProgram(behind(run.stdout || run.stderr))) || resolve(path)];
    failures.push(`${path} ended with ${run.status}.\n${run.stdout}${run.stderr}`.trimEnd());
  }
  const plain = names.filter((name) => !/-\d/.test(name));
  const cure = `install ${listed(plain, 'or')}, or build it yourself and use "check COMMAND".`;
  if (failures.length === 0) throw new UsageError(`There is no compiler for this program: ${cure}`);
  throw new UsageError(
    `The compiler for this program did not start. If the lines below show no other cause, ${cure}`,
    failures.join('\n'),
  );
}

async function find(search: Search, runner: Runner): Promise<Tool> {
  const { variable = '', probe } = search;
  const chosen = process.env[variable];
  const words = chosen ? fromVariable(variable, chosen) : await fromPath(search, runner);
  const [program = ''] = words;
  const reads = installationOf(program);
  const run = await runner.run({ words: [...words, ...probe], reads, seconds: PROBE_SECONDS });
  const isGcc = run.stdout.includes('Free Software Foundation');
  if (run.ending === 'finished' || !runner.confined) return { words, reads, isGcc };
  // Without this error, a tool that the sandbox breaks would fail every student's program.
  throw new UsageError(
    `${program} does not work in the sandbox. If you trust the code, add --no-sandbox.`,
    run.stderr,
  );
}

const found = new Map<LanguageId, Promise<Tool>>();

export function findTool(language: LanguageId, runner: Runner): Promise<Tool> {
  const tool = found.get(language) ?? find(SEARCHES[language], runner);
  found.set(language, tool);
  return tool;
}
