/** The files that the page downloads in order to run programs, and the index that lists them. */
import { existsSync, statSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { COMPILERS, type CompilerName, type Installed } from '../compilers.js';
import { builtFile } from '../page.js';
import { tell } from '../terminal.js';
import { precompiledHeaders } from './precompiled-headers.js';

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

const pathOf = (name: CompilerName, file: string): string =>
  `${name}-${COMPILERS[name].version}/${file}`;

const packaged = (name: CompilerName, folder: string): CompilerFile[] =>
  COMPILERS[name].files.map((file) => onDisk(pathOf(name, file), join(folder, file)));

async function clangFiles(folder: string): Promise<CompilerFile[]> {
  const headers = Object.entries(await precompiledHeaders(folder)).map(([file, contents]) => ({
    path: pathOf('clang', file),
    bytes: contents.length,
    unpackedBytes: contents.length,
    read: async () => contents,
  }));
  return [worker('clang'), worker('wasi'), ...packaged('clang', folder), ...headers];
}

export async function compilerFiles({ clang, python }: Installed): Promise<CompilerFiles> {
  const hasJava = JAVA_ARCHIVES.map(builtFile).every(existsSync);
  if (!hasJava) tell(NO_JAVA);
  return {
    checker: [worker('checker')],
    class: [worker('class')],
    ...(clang && { clang: await clangFiles(clang) }),
    ...(python && { python: [worker('python'), ...packaged('python', python)] }),
    ...(hasJava && {
      java: [worker('java'), ...JAVA_ARCHIVES.map((path) => onDisk(path, builtFile(path)))],
    }),
  };
}

/** The text of index.json. JSON leaves out each file's `read`, as it is a function. */
export function indexOf(files: CompilerFiles): string {
  return JSON.stringify(files);
}
