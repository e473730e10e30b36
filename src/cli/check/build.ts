/** Compiles a program as the judge would: one file, alone in a folder. */
import { isUtf8 } from 'node:buffer';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Code } from '../../check/class/code.js';
import type { Run } from '../../check/judge/run.js';
import { BITS_STDCPP, type Compilation, compileCpp } from '../../check/languages/cpp/compiling.js';
import { javaNames } from '../../check/languages/java/names.js';
import type { CompileError, Source } from '../../check/languages/language.js';
import { compileErrorOf, LANGUAGES } from '../../check/languages/languages.js';
import { JUDGE_MEGABYTES } from '../../check/languages/limits.js';
import { printable } from '../../messages/words.js';
import { UsageError } from '../terminal.js';
import type { Runner } from './runner.js';
import { WINDOWS } from './scratch.js';
import { findTool, javaBeside, type Tool } from './tools.js';

/** An array with a first value is stored whole, so a program's file may be as large as its memory. */
const COMPILER_LIMITS = {
  seconds: 60,
  megabytes: 2048,
  fileBytes: JUDGE_MEGABYTES << 20,
  readingMilliseconds: 250,
};
const LARGE_STACK = WINDOWS ? [`-Wl,--stack,${JUDGE_MEGABYTES << 20}`] : [];
/** GCC spends a fifth of its time on collecting garbage that a small program has room for. */
const UNHURRIED_GCC = ['--param', 'ggc-min-heapsize=262144'];
const MEMORY_CHECKS = [
  '-O0',
  '-g',
  '-D_GLIBCXX_DEBUG',
  '-fsanitize=address,bounds,null,integer-divide-by-zero,return',
  '-fno-sanitize-recover=all',
];
/** Java limits its own heap. A small nursery leaves nearly all of it for one large array. */
const JAVA_FLAGS = [
  `-Xmx${JUDGE_MEGABYTES}m`,
  '-Xmn24m',
  '-Xss64m',
  '-XX:+UseSerialGC',
  '-XX:-UsePerfData',
];

interface Compiled extends Compilation {
  readonly words: readonly string[];
  /** Compiles it again with memory checks, if the compiler has them. */
  readonly withChecks?: () => Promise<readonly string[] | undefined>;
}

export interface Build extends Compiled {
  readonly source: Source;
  /** What its runs must be able to see. */
  readonly reads: readonly string[];
  /** Puts the name that the student knows in place of our copy's path. */
  readonly rename: (output: string) => string;
}

export interface Workshop {
  readonly runner: Runner;
  /** An empty folder, which the build fills. */
  readonly folder: string;
  /** Folders of precompiled headers that are ready by now. */
  readonly headers: readonly string[];
}

interface Site extends Workshop {
  readonly code: Code;
  readonly tool: Tool;
  /** Of our copy of the source. */
  readonly path: string;
  readonly compile: (flags: readonly string[]) => Promise<CompileError | undefined>;
}

function runCompiler(
  tool: Tool,
  flags: readonly string[],
  { runner, folder, headers }: Workshop,
): Promise<Run> {
  const words = [...tool.words, ...(tool.isGcc ? UNHURRIED_GCC : []), ...flags];
  const reads = [...tool.reads, ...headers];
  return runner.run({ ...COMPILER_LIMITS, words, reads, folder, env: { TMPDIR: folder } });
}

function writeHeader(folder: string, text: string): string {
  mkdirSync(join(folder, 'bits'), { recursive: true });
  writeFileSync(join(folder, 'bits/stdc++.h'), text);
  return join(folder, 'bits/stdc++.h');
}

/**
 * Returns any folder that now has a precompiled bits/stdc++.h. GCC takes it only where the result is the
 * same, and otherwise reads the header beside it, which leads on to the real one.
 */
export async function precompileHeaders(runner: Runner): Promise<string[]> {
  const tool = await findTool('cpp', runner);
  if (!tool.isGcc) return [];
  const folder = runner.newFolder();
  const header = writeHeader(folder, '#include_next <bits/stdc++.h>\n');
  const flags = ['-O2', '-std=c++17', '-w', '-x', 'c++-header', header, '-o', `${header}.gch`];
  const { ending } = await runCompiler(tool, flags, { runner, folder, headers: [] });
  return ending === 'finished' ? [folder] : [];
}

function asItIs(compileError: CompileError | undefined): Compilation {
  return { compiled: !compileError, compileError, warnings: [] };
}

async function buildNative({ code, folder, headers, path, compile }: Site): Promise<Compiled> {
  writeHeader(join(folder, 'include'), BITS_STDCPP);
  // Our own header is looked for only after the compiler's.
  const common = ['-idirafter', 'include', path, '-lm', ...LARGE_STACK];
  let dialect: string[] = [];
  const link = (binary: string, flags: readonly string[]): Promise<CompileError | undefined> =>
    compile([...flags, ...dialect, ...common, '-o', binary]);

  const [binary, checked] = [join(folder, 'solution.exe'), join(folder, 'checked.exe')];
  const compilation =
    code.language === 'c'
      ? asItIs(await link(binary, ['-O2']))
      : await compileCpp((standard, added) => {
          dialect = [`-std=${standard}`, ...added.flatMap((header) => ['-include', header])];
          return link(binary, ['-O2', ...headers.flatMap((ready) => ['-isystem', ready])]);
        });
  let linked: Promise<CompileError | undefined> | undefined;
  const withChecks = async (): Promise<string[] | undefined> => {
    linked ??= link(checked, MEMORY_CHECKS);
    return (await linked) ? undefined : [checked];
  };
  return { ...compilation, words: [binary], withChecks };
}

/** Students' classes often sit in a package, or in a file of another name. */
async function buildJava({ code, tool, folder, path, compile }: Site): Promise<Compiled> {
  const { packageName, mainClass, publicClass } = javaNames(code.text);
  const encoding = isUtf8(code.bytes) ? 'UTF-8' : 'ISO-8859-1';
  const flags = ['-J-XX:TieredStopAtLevel=1', '-J-XX:-UsePerfData', '-encoding', encoding];
  const className = [packageName, mainClass ?? publicClass ?? 'Main'].filter(Boolean).join('.');
  return {
    ...asItIs(await compile([...flags, '-d', folder, path])),
    words: [javaBeside(tool), ...JAVA_FLAGS, '-cp', folder, className],
  };
}

async function buildPython({ tool, path, compile }: Site): Promise<Compiled> {
  return { ...asItIs(await compile(['-m', 'py_compile', path])), words: [...tool.words, path] };
}

const BUILDERS = { c: buildNative, cpp: buildNative, java: buildJava, python: buildPython };

/**
 * Our copy's name, and the one shown. A student's own could shadow a module, as queue.py does, and
 * without "./" it could be the end of a library's.
 */
function namesOf({ name, language, text }: Code): [string, string] {
  if (language !== 'java')
    return [`solution${LANGUAGES[language].endings[0]}`, `./${printable(name)}`];
  const { publicClass, mainClass } = javaNames(text);
  const file = `${publicClass ?? mainClass ?? 'Main'}.java`;
  return [file, file];
}

export async function build(code: Code, workshop: Workshop): Promise<Build> {
  const { language, text, bytes } = code;
  const tool = await findTool(language, workshop.runner);
  const [copy, file] = namesOf(code);
  const [path, source] = [join(workshop.folder, copy), { language, text, file }];
  const rename = (output: string): string => output.replaceAll(path, () => file);
  writeFileSync(path, bytes);
  const compile: Site['compile'] = async (flags) => {
    const { ending, stdout, stderr } = await runCompiler(tool, flags, workshop);
    if (ending === 'finished') return undefined;
    if (ending === 'crash' || ending === 'flood')
      return compileErrorOf(rename(stdout + stderr), source);
    throw new UsageError(`The compiler ran out of time or memory on ${code.name}.`);
  };
  const compiled = await BUILDERS[language]({ ...workshop, code, tool, path, compile });
  return { ...compiled, source, rename, reads: [...tool.reads, workshop.folder] };
}
