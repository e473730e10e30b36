/** Finds the compiler or interpreter for each language. */
import { tmpdir } from 'node:os';
import { resolve } from 'node:path';
import which from 'which';
import type { Language } from '../../diagnose/program.js';
import { listed } from '../../messages/words.js';
import { UsageError } from '../terminal.js';
import type { Runner } from './runner.js';

const GCC_VERSIONS = Array.from({ length: 14 }, (_, i) => 20 - i);
const PROBE_SECONDS = 20;

/** On a Mac `g++` is Clang, and the judge's compiler is the one with a number. */
function gccThen(name: string, ...others: string[]): string[] {
  const numbered = GCC_VERSIONS.map((version) => `${name}-${version}`);
  const gcc = process.platform === 'darwin' ? [...numbered, name] : [name, ...numbered];
  return [...gcc, ...others];
}

const TOOLS: Readonly<Record<Language, { names: string[]; variable?: string }>> = {
  cpp: { names: gccThen('g++', 'clang++', 'c++'), variable: 'CXX' },
  c: { names: gccThen('gcc', 'clang', 'cc'), variable: 'CC' },
  java: { names: ['javac'] },
  python: { names: ['python3', 'python', 'py'] },
};

export function findProgram(name: string): string | null {
  return which.sync(name, { nothrow: true });
}

function fromVariable(variable: string, value: string): string[] {
  const [name = '', ...flags] = findProgram(value) ? [value] : value.trim().split(/\s+/);
  const path = findProgram(name);
  if (!path) throw new UsageError(`${variable} names ${name}, but there is no such program.`);
  return [resolve(path), ...flags];
}

/** A name on the path may be a stub that only offers to install, or a launcher that is slow to start. */
async function working(
  path: string,
  language: Language,
  runner: Runner,
): Promise<string | undefined> {
  const python = language === 'python';
  const version = language === 'java' ? '-version' : '--version';
  const words = python ? [path, '-c', 'import sys; print(sys.executable)'] : [path, version];
  const { ending, stdout } = await runner.run({ words, folder: tmpdir(), seconds: PROBE_SECONDS });
  if (ending !== 'finished') return undefined;
  return (python && findProgram(stdout.trim())) || path;
}

async function search(language: Language, runner: Runner): Promise<string[]> {
  const { names, variable = '' } = TOOLS[language];
  const chosen = process.env[variable];
  if (chosen) return fromVariable(variable, chosen);
  for (const name of names) {
    const path = findProgram(name);
    const tool = path && (await working(resolve(path), language, runner));
    if (tool) return [tool];
  }
  const plain = names.filter((name) => !/-\d/.test(name));
  throw new UsageError(
    `There is no compiler for this program: install ${listed(plain, 'or')}, or build it yourself and use "check COMMAND".`,
  );
}

const found = new Map<Language, Promise<string[]>>();

/** The words that start it. */
export function findTool(language: Language, runner: Runner): Promise<string[]> {
  const tool = found.get(language) ?? search(language, runner);
  found.set(language, tool);
  return tool;
}
