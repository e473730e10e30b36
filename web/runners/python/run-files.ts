/** The files of one run, in Pyodide's file system: its three streams and its own folder. */
import type { PyodideInterface } from 'pyodide';
import type { RunRequest } from '../../../src/check/judge/run.js';
import { keepBothEnds } from '../../../src/check/languages/limits.js';
import type { RunMonitor } from '../checker/run-monitor.js';

const HOME = '/work';
/** A program may write in these, so they are emptied before each run. */
const SCRATCH = [HOME, '/tmp', '/home/pyodide'];
const STREAMS = ['stdin', 'stdout', 'stderr'] as const;

type Write = [file: { path: string }, memory: Int8Array, offset: number, length: number];

export class RunFiles {
  /** It is set only while the program runs, so that the worker's own writes are not counted. */
  monitor: RunMonitor | undefined;
  readonly #fs: PyodideInterface['FS'];
  #given: RunRequest['files'] = [];

  constructor(fs: PyodideInterface['FS']) {
    this.#fs = fs;
    fs.mkdir(HOME);
    for (const stream of STREAMS) {
      fs.unlink(`/dev/${stream}`);
      fs.symlink(`/${stream}`, `/dev/${stream}`);
    }
    const { write } = fs;
    fs.write = (...request: Write) => {
      const [{ path }, memory, offset, length] = request;
      const stream = path === '/stdout' ? 'stdout' : path === '/stderr' && 'stderr';
      if (stream) this.monitor?.print(stream, new Uint8Array(memory.buffer, offset, length));
      else this.monitor?.count('files', length);
      return stream ? length : write(...request);
    };
  }

  /** Removes what the last run left, and supplies the maze for the next. */
  fill({ maze, files }: RunRequest): void {
    const fs = this.#fs;
    for (const stream of (fs as unknown as { streams: never[] }).streams)
      if (stream) fs.close(stream);
    for (const folder of SCRATCH) this.#empty(folder);
    fs.chdir(HOME);
    for (const name of ['/stdin', ...files]) fs.writeFile(name, maze);
    // The first three files opened are descriptors 0, 1 and 2.
    for (const stream of STREAMS) fs.open(`/${stream}`, stream === 'stdin' ? 'r' : 'w');
    this.#given = files;
  }

  written(): Record<string, string> {
    const read = (path: string): string => new TextDecoder().decode(this.#fs.readFile(path));
    return Object.fromEntries(
      this.#list(HOME)
        .filter((name) => !this.#given.includes(name) && !this.#isFolder(`${HOME}/${name}`))
        .map((name) => [name, keepBothEnds(read(`${HOME}/${name}`))]),
    );
  }

  #list(folder: string): string[] {
    return this.#fs.readdir(folder).filter((name: string) => name !== '.' && name !== '..');
  }

  #isFolder(path: string): boolean {
    return this.#fs.isDir(this.#fs.lstat(path).mode);
  }

  #empty(folder: string): void {
    for (const path of this.#list(folder).map((name) => `${folder}/${name}`)) {
      if (this.#isFolder(path)) {
        this.#empty(path);
        this.#fs.rmdir(path);
      } else this.#fs.unlink(path);
    }
  }
}
