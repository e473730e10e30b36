/** Compiles a source file as the judge would. */
import { isUtf8 } from 'node:buffer';
import { mkdirSync, writeFileSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { BITS_STDCPP, type Compilation, compileCpp } from '../../diagnose/cpp.js';
import { compilerFault } from '../../diagnose/fault.js';
import { type CompileError, JUDGE_MEGABYTES, type Language } from '../../diagnose/program.js';
import { javaNames } from '../../diagnose/source.js';
import { type Runner, WINDOWS } from './runner.js';
import { findTool } from './tools.js';

const COMPILE_SECONDS = 60;
const LARGE_STACK = WINDOWS ? [`-Wl,--stack,${JUDGE_MEGABYTES << 20}`] : [];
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

export interface Source {
  readonly file: string;
  readonly language: Language;
  readonly bytes: Uint8Array;
  readonly text: string;
}

export interface Build extends Compilation {
  /** The path that the source was compiled under, which traces quote. */
  readonly path: string;
  readonly words: readonly string[];
  /** Compiles it again with memory checks, if the compiler has them. */
  readonly withChecks?: () => Promise<readonly string[] | undefined>;
}

interface Site {
  readonly source: Source;
  readonly tool: readonly string[];
  readonly folder: string;
  /** Writes the source under this name, and returns a function that compiles it. */
  place(name: string): (flags: readonly string[]) => Promise<CompileError | undefined>;
}

function asItIs(compileError: CompileError | undefined): Compilation {
  return { compiled: !compileError, compileError, warnings: [] };
}

async function buildNative({ source, folder, place }: Site): Promise<Build> {
  const name = `solution.${source.language}`;
  const compile = place(name);
  mkdirSync(join(folder, 'include/bits'), { recursive: true });
  writeFileSync(join(folder, 'include/bits/stdc++.h'), BITS_STDCPP);
  // Quoted includes are looked for beside the original, and our header only after the compiler's own.
  const common = ['-iquote', dirname(resolve(source.file)), '-idirafter', 'include', name, '-lm'];
  let dialect: string[] = [];
  const link = (binary: string, flags: readonly string[]): Promise<CompileError | undefined> =>
    compile([...flags, ...dialect, ...common, ...LARGE_STACK, '-o', binary]);

  const [binary, checked] = [join(folder, 'solution.exe'), join(folder, 'checked.exe')];
  const compilation =
    source.language === 'c'
      ? asItIs(await link(binary, ['-O2']))
      : await compileCpp((standard, headers) => {
          dialect = [`-std=${standard}`, ...headers.flatMap((header) => ['-include', header])];
          return link(binary, ['-O2']);
        });
  let linked: Promise<CompileError | undefined> | undefined;
  const withChecks = async (): Promise<string[] | undefined> => {
    linked ??= link(checked, MEMORY_CHECKS);
    return (await linked) ? undefined : [checked];
  };
  return { ...compilation, path: join(folder, name), words: [binary], withChecks };
}

/** Students' classes often sit in a package, or in a file of another name. */
async function buildJava({ source, folder, place }: Site): Promise<Build> {
  const names = javaNames(source.text);
  const main = names.mainClass ?? names.publicClass ?? 'Main';
  const name = `${names.publicClass ?? main}.java`;
  const encoding = isUtf8(source.bytes) ? 'UTF-8' : 'ISO-8859-1';
  const flags = ['-J-XX:TieredStopAtLevel=1', '-encoding', encoding, '-d', folder, name];
  const className = [names.packageName, main].filter(Boolean).join('.');
  return {
    ...asItIs(await place(name)(flags)),
    path: join(folder, name),
    words: ['java', ...JAVA_FLAGS, '-cp', folder, className],
  };
}

async function buildPython({ tool, folder, place }: Site): Promise<Build> {
  const name = 'solution.py';
  const path = join(folder, name);
  return { ...asItIs(await place(name)(['-m', 'py_compile', name])), path, words: [...tool, path] };
}

const BUILDERS = { c: buildNative, cpp: buildNative, java: buildJava, python: buildPython };

export async function build(source: Source, runner: Runner): Promise<Build> {
  const tool = await findTool(source.language, runner);
  const folder = runner.newFolder();
  const place: Site['place'] = (name) => {
    writeFileSync(join(folder, name), source.bytes);
    return async (flags) => {
      const run = await runner.run({
        words: [...tool, ...flags],
        folder,
        seconds: COMPILE_SECONDS,
      });
      if (run.ending === 'finished') return undefined;
      const output = `${run.stdout}${run.stderr}` || 'The compiler did not finish.';
      return {
        output: output.replaceAll(name, () => basename(source.file)),
        fault: compilerFault(output, name, source.text),
      };
    };
  };
  return BUILDERS[source.language]({ source, tool, folder, place });
}
