/** Turns a source file or a command into something to run. */
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, dirname, extname, join, resolve } from 'node:path';
import { decodeFile } from '../../binding/read.js';
import { listed } from '../../messages/words.js';
import { describeSystemError, UsageError } from '../terminal.js';
import type { Job, Workshop } from './workshop.js';

const CONTEST_SECONDS = 2;
const SLOW_LANGUAGE_SECONDS = 4;
const COMPILE_SECONDS = 120;

export interface CompileFailure {
  readonly compilerOutput: string;
}

interface Recipe {
  /** Where the source goes, within the workshop. */
  readonly name: string;
  readonly compile: readonly string[];
  readonly run: readonly string[];
}

interface Language {
  /** The programs to look for, in order of preference. */
  readonly tools: readonly string[];
  readonly seconds: number;
  readonly recipe: (tool: string, file: string, source: string, folder: string) => Recipe;
}

function native(tools: string[], name: string, flags: string[]): Language {
  return {
    tools,
    seconds: CONTEST_SECONDS,
    recipe(tool, file, _source, folder) {
      const binary = join(folder, 'solution.exe');
      // Quoted includes are looked for beside the original.
      const compile = [
        tool,
        '-O2',
        ...flags,
        '-iquote',
        dirname(resolve(file)),
        '-o',
        binary,
        name,
        '-lm',
      ];
      return { name, compile, run: [binary] };
    },
  };
}

/** Students' classes often sit in a package, or in a file of another name. */
function javaRecipe(tool: string, file: string, source: string, folder: string): Recipe {
  let code = source.replace(
    /\/\*[\s\S]*?\*\/|\/\/.*|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'/g,
    ' ',
  );
  code = code.replace(/\bvoid\s+main\s*\(/g, '§(');
  // Fold each body into a mark that says whether main is inside, until only the top level is left.
  for (let before = ''; before !== code; ) {
    before = code;
    code = code.replace(/\{[^{}]*\}/g, (body) => (body.includes('§') ? ' §;' : ' ;'));
  }
  const fallback = basename(file, extname(file));
  const main = /\bclass\s+([\p{L}\w$]+)[^;]*§/u.exec(code)?.[1] ?? fallback;
  const publicClass = /\bpublic\s+(?:\w+\s+)*?class\s+([\p{L}\w$]+)/u.exec(code)?.[1] ?? main;
  const prefix = /\bpackage\s+([\w.]+)\s*;/.exec(code)?.[1];
  const name = `${publicClass}.java`;
  return {
    name,
    compile: [tool, '-encoding', 'UTF-8', '-d', folder, join('.', name)],
    run: ['java', '-XX:-UsePerfData', '-cp', folder, prefix ? `${prefix}.${main}` : main],
  };
}

const CPP = native(['g++', 'clang++', 'c++'], 'solution.cpp', ['-std=gnu++17']);
const LANGUAGES: Readonly<Record<string, Language>> = {
  '.cpp': CPP,
  '.cc': CPP,
  '.c': native(['gcc', 'clang', 'cc'], 'solution.c', []),
  '.java': { tools: ['javac'], seconds: SLOW_LANGUAGE_SECONDS, recipe: javaRecipe },
  '.py': {
    tools: ['python3', 'python'],
    seconds: SLOW_LANGUAGE_SECONDS,
    recipe: (tool) => ({
      name: 'solution.py',
      compile: [tool, '-m', 'py_compile', 'solution.py'],
      run: [tool, 'solution.py'],
    }),
  },
};

async function findTool({ tools }: Language, file: string, workshop: Workshop): Promise<string> {
  for (const tool of tools) {
    const job = {
      words: [tool, tool === 'javac' ? '-version' : '--version'],
      folder: workshop.folder,
      seconds: COMPILE_SECONDS,
    };
    const outcome = await workshop.run(job).catch(() => undefined);
    if (outcome?.exitCode === 0) return tool;
  }
  throw new UsageError(
    `There is no compiler for ${file}: install ${listed(tools, 'or')}, or build it yourself and use "check -- COMMAND".`,
  );
}

function readSource(file: string): string {
  try {
    return decodeFile(readFileSync(file));
  } catch (error) {
    throw new UsageError(`Cannot read ${file}: ${describeSystemError(error)}.`);
  }
}

async function compile(file: string, workshop: Workshop): Promise<Job | CompileFailure> {
  const language = LANGUAGES[extname(file).toLowerCase()];
  if (!language) {
    throw new UsageError(
      `${file} is not a .cpp, .c, .java or .py file. To run anything else, use "check -- COMMAND".`,
    );
  }
  const source = readSource(file);
  const folder = join(workshop.folder, 'program');
  const recipe = language.recipe(await findTool(language, file, workshop), file, source, folder);
  mkdirSync(folder);
  writeFileSync(join(folder, recipe.name), source);
  const { exitCode, stdout, stderr } = await workshop.run({
    words: recipe.compile,
    folder,
    seconds: COMPILE_SECONDS,
  });
  if (exitCode === 0) return { words: recipe.run, folder, seconds: language.seconds };
  return { compilerOutput: `${stdout}${stderr}`.replaceAll(recipe.name, () => basename(file)) };
}

export async function prepare(
  words: string[],
  isCommand: boolean,
  workshop: Workshop,
): Promise<Job | CompileFailure> {
  const [first = ''] = words;
  if (!isCommand && words.length > 1)
    throw new UsageError('Give one file, or put -- before a command.');
  if (!isCommand) return compile(first, workshop);
  const slow = /^(java|python|pypy|py\b)/.test(basename(first));
  return { words, folder: process.cwd(), seconds: slow ? SLOW_LANGUAGE_SECONDS : CONTEST_SECONDS };
}
