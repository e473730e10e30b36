/** Compiles a program as the judge would: one file, alone in a folder. */
import { isUtf8 } from 'node:buffer';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Code } from '../../check/class/code.js';
import type { Run } from '../../check/judge/run.js';
import {
  BITS_STDCPP,
  type Compilation,
  type CompilerResult,
  compileCOrCpp,
} from '../../check/languages/cpp/compiling.js';
import { NO_MAIN_METHOD } from '../../check/languages/java/java.js';
import { javaLaunch } from '../../check/languages/java/names.js';
import type { CompileError, Source } from '../../check/languages/language.js';
import { compileErrorOf, LANGUAGES } from '../../check/languages/languages.js';
import { JUDGE_MEGABYTES } from '../../check/languages/limits.js';
import { printable } from '../../messages/words.js';
import { UsageError } from '../terminal.js';
import compilePython from './compile_python.py';
import { COMPILER_LIMITS, compilerFailure } from './compiler-failure.js';
import type { Runner } from './runner.js';
import { WINDOWS } from './scratch.js';
import { findTool, javaBeside, type Tool } from './tools.js';

/** A compiler runs for seconds, so it need not be looked at as often as a program. */
const COMPILER_READING_MILLISECONDS = 250;
const LARGE_STACK = WINDOWS ? [`-Wl,--stack,${JUDGE_MEGABYTES << 20}`] : [];
/** This saves a fifth of GCC's time, which it would spend on collecting garbage. */
const UNHURRIED_GCC = ['--param', 'ggc-min-heapsize=262144'];
/** GCC refuses a no-break space, and Clang must be told to. */
const STRICT_CLANG = ['-Werror=unicode-whitespace'];
const MEMORY_CHECKS = [
  '-O0',
  '-g',
  '-D_GLIBCXX_DEBUG',
  '-fsanitize=address,bounds,null,integer-divide-by-zero,return',
  '-fno-sanitize-recover=all',
];
/** We read the messages of Java's tools, so they must be in English. */
const JAVA_IN_ENGLISH = '-Duser.language=en';
/** Java limits its own heap. A small nursery leaves nearly all of it for one large array. */
export const JAVA_FLAGS = [
  `-Xmx${JUDGE_MEGABYTES}m`,
  '-Xmn24m',
  '-Xss64m',
  '-XX:+UseSerialGC',
  '-XX:-UsePerfData',
  JAVA_IN_ENGLISH,
];

interface Compiled extends Compilation {
  readonly words: readonly string[];
  /** Compiles it again with memory checks, if the compiler has them. */
  readonly withChecks?: () => Promise<readonly string[] | undefined>;
}

export interface Build extends Compiled {
  readonly source: Source;
  /** The files and folders that the sandbox must let the program read. */
  readonly reads: readonly string[];
  /** Puts the name that the student knows in place of our copy's path. */
  readonly rename: (output: string) => string;
}

export interface BuildSetting {
  readonly runner: Runner;
  /** An empty folder, which the build fills. */
  readonly folder: string;
  /** Folders of precompiled headers that are ready by now. */
  readonly headers: readonly string[];
}

interface BuildContext extends BuildSetting {
  readonly source: Source;
  readonly tool: Tool;
  /** The path of our copy of the source. */
  readonly path: string;
  readonly compile: (flags: readonly string[], tool: Tool) => Promise<CompilerResult>;
}

function runCompiler(
  tool: Tool,
  flags: readonly string[],
  { runner, folder, headers }: BuildSetting,
): Promise<Run> {
  const words = [...tool.words, ...(tool.isGcc ? UNHURRIED_GCC : []), ...flags];
  const reads = [...tool.reads, ...headers];
  // We read its messages, so they must be in English.
  const env = { TMPDIR: folder, LANGUAGE: 'en' };
  const readingMilliseconds = COMPILER_READING_MILLISECONDS;
  return runner.run({ ...COMPILER_LIMITS, words, reads, folder, env, readingMilliseconds });
}

function writeHeader(folder: string, text: string): string {
  mkdirSync(join(folder, 'bits'), { recursive: true });
  writeFileSync(join(folder, 'bits/stdc++.h'), text);
  return join(folder, 'bits/stdc++.h');
}

/**
 * Precompiles bits/stdc++.h, and returns the folder that holds it, or no folder if that failed. GCC
 * uses it only where the result would be the same. Otherwise it reads the header beside it, which
 * includes the real one.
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

async function buildNative(context: BuildContext): Promise<Compiled> {
  const { source, runner, folder, headers, path, compile } = context;
  writeHeader(join(folder, 'include'), BITS_STDCPP);
  const [binary, checked] = [join(folder, 'solution.exe'), join(folder, 'checked.exe')];
  // The compiler and flags of the last try, which the build with memory checks repeats.
  let [{ tool }, common] = [context, [] as string[]];
  const compilation = await compileCOrCpp(source, async (dialect, added) => {
    tool = dialect === 'c' ? context.tool : await findTool('cpp', runner);
    common = [
      ...(dialect === 'c' ? [] : [`-std=${dialect}`, '-x', 'c++']),
      ...(tool.isGcc ? [] : STRICT_CLANG),
      ...added.flatMap((header) => ['-include', header]),
      // Our own header is looked for only after the compiler's.
      ...['-idirafter', 'include', path, '-lm', ...LARGE_STACK],
    ];
    const precompiled = dialect === 'c' ? [] : headers.flatMap((ready) => ['-isystem', ready]);
    return compile(['-O2', ...precompiled, ...common, '-o', binary], tool);
  });
  let linked: Promise<Run> | undefined;
  const withChecks = async (): Promise<string[] | undefined> => {
    linked ??= runCompiler(tool, [...MEMORY_CHECKS, ...common, '-o', checked], context);
    return (await linked).ending === 'finished' ? [checked] : undefined;
  };
  return { ...compilation, words: [binary], withChecks };
}

/** javac accepts a program with no main method, so Java's launcher is asked whether it can start one. */
async function launcherError(
  [java = '', ...rest]: readonly string[],
  { source, runner, tool, folder }: BuildContext,
): Promise<CompileError | undefined> {
  const words = [java, '--dry-run', ...rest];
  const { seconds } = COMPILER_LIMITS;
  const run = await runner.run({ words, seconds, reads: [...tool.reads, folder] });
  if (NO_MAIN_METHOD.test(run.stderr)) return compileErrorOf(run.stderr, source);
  // Java 8 does not know that option.
  if (run.ending === 'finished' || run.stderr.includes('--dry-run')) return undefined;
  throw new UsageError('Java could not start on this computer.', run.stdout + run.stderr);
}

/** Students' classes often sit in a package, or in a file of another name. */
async function buildJava(context: BuildContext): Promise<Compiled> {
  const { source, tool, folder, path, compile } = context;
  const { className } = javaLaunch(source.text);
  const encoding = !source.bytes || isUtf8(source.bytes) ? 'UTF-8' : 'ISO-8859-1';
  const quick = ['-J-XX:TieredStopAtLevel=1', '-J-XX:-UsePerfData', `-J${JAVA_IN_ENGLISH}`];
  const words = [javaBeside(tool), ...JAVA_FLAGS, '-cp', folder, className];
  const { error } = await compile([...quick, '-encoding', encoding, '-d', folder, path], tool);
  return { ...asItIs(error ?? (await launcherError(words, context))), words };
}

async function buildPython({ tool, folder, path, compile }: BuildContext): Promise<Compiled> {
  const script = join(folder, 'compile_python.py');
  writeFileSync(script, compilePython);
  const { error } = await compile([script, path], tool);
  return { ...asItIs(error), words: [...tool.words, path] };
}

const BUILDERS = { c: buildNative, cpp: buildNative, java: buildJava, python: buildPython };

/**
 * Returns the name of our copy, and the name to show in messages. The copy is renamed because a
 * name such as queue.py would hide a module. The shown name begins with "./" so that we do not
 * mistake a library's path that ends in the same way for it.
 */
function namesOf({ name, language, text }: Code): [string, string] {
  if (language !== 'java')
    return [`solution${LANGUAGES[language].endings[0]}`, `./${printable(name)}`];
  const { file } = javaLaunch(text);
  return [file, file];
}

export async function build(code: Code, setting: BuildSetting): Promise<Build> {
  const { language, text, bytes } = code;
  const tool = await findTool(language, setting.runner);
  const [copy, file] = namesOf(code);
  const [path, source] = [join(setting.folder, copy), { language, text, bytes, file }];
  const rename = (output: string): string => output.replaceAll(path, () => file);
  writeFileSync(path, bytes);
  const reads = new Set([setting.folder]);
  const compile: BuildContext['compile'] = async (flags, compiler) => {
    for (const path of compiler.reads) reads.add(path);
    const run = await runCompiler(compiler, flags, setting);
    const output = rename(run.stdout + run.stderr);
    const error = run.ending === 'finished' ? undefined : compileErrorOf(output, source);
    const failure = error && compilerFailure(run, error, language);
    if (failure) throw failure;
    return { output, error };
  };
  const compiled = await BUILDERS[language]({ ...setting, source, tool, path, compile });
  return { ...compiled, source, rename, reads: [...reads] };
}
