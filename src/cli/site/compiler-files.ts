/** The files that the page downloads in order to run programs, and the index that lists them. */
import { existsSync, statSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { COMPILERS, type CompilerName, type Installed } from '../compilers.js';
import { builtFile } from '../page.js';
import { tell } from '../terminal.js';
import { precompiled } from './precompiled.js';

export interface CompilerFile {
  /** Within the compilers' folder. */
  readonly path: string;
  /** Its size as it is served, which may be compressed. */
  readonly bytes: number;
  /** The page refuses a download of any other size. */
  readonly unpackedBytes: number;
  read(): Promise<Uint8Array>;
}

/** The files of each compiler, and of the two workers that the page itself starts. */
export type CompilerFiles = Record<string, CompilerFile[]>;

const JAVA_ARCHIVES = ['java/library.jar', 'java/javac.jar'];
const NO_JAVA =
  'This copy was built without a JDK 17, so its page cannot run Java. Build it again with one to add Java.';

function onDisk(path: string, source: string | URL): CompilerFile {
  const bytes = statSync(source).size;
  return { path, bytes, unpackedBytes: bytes, read: () => readFile(source) };
}

const worker = (name: string): CompilerFile =>
  onDisk(`${name}.js`, builtFile(`compilers/${name}.js`));

function inMemory(path: string, contents: Uint8Array): CompilerFile {
  const bytes = contents.length;
  return { path, bytes, unpackedBytes: bytes, read: async () => contents };
}

/** A precompiled file takes the place of the package's own file of that name. */
async function filesOf(name: CompilerName, folder: string): Promise<CompilerFile[]> {
  const { version, files } = COMPILERS[name];
  const made = await precompiled(name, folder);
  return [...new Set([...files, ...Object.keys(made)])].map((file) => {
    const path = `${name}-${version}/${file}`;
    return made[file] ? inMemory(path, made[file]) : onDisk(path, join(folder, file));
  });
}

export async function compilerFiles(installed: Installed): Promise<CompilerFiles> {
  const hasJava = JAVA_ARCHIVES.map(builtFile).every(existsSync);
  if (!hasJava) tell(NO_JAVA);
  const [clang, python] = await Promise.all([
    installed.clang && filesOf('clang', installed.clang),
    installed.python && filesOf('python', installed.python),
  ]);
  return {
    checker: [worker('checker')],
    class: [worker('class')],
    ...(clang && { clang: [worker('clang'), worker('wasi'), ...clang] }),
    ...(python && { python: [worker('python'), ...python] }),
    ...(hasJava && {
      java: [worker('java'), ...JAVA_ARCHIVES.map((path) => onDisk(path, builtFile(path)))],
    }),
  };
}

/** The text of index.json. JSON leaves out each file's `read`, as it is a function. */
export function indexOf(files: CompilerFiles): string {
  return JSON.stringify(files);
}
