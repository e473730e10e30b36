/** The files of one run, in Pyodide's file system: its three streams and its own folder. */
import type { PyodideInterface } from 'pyodide';
import type { Run, RunRequest } from '../../../src/diagnose/program.js';
import { answerFile, floodGate } from '../checker/limits.js';

const HOME = '/work';

export class Folder {
  readonly #fs: PyodideInterface['FS'];
  #given: RunRequest['files'] = [];
  #count: (bytes: number) => void = () => {};

  constructor(fs: PyodideInterface['FS']) {
    this.#fs = fs;
    fs.mkdir(HOME);
    const { write } = fs;
    fs.write = (...request: [stream: unknown, buffer: unknown, offset: number, length: number]) => {
      this.#count(request[3]);
      return write(...request);
    };
  }

  /** Leaves nothing of the run before. */
  fill({ maze, files }: RunRequest): void {
    const fs = this.#fs;
    for (const stream of (fs as unknown as { streams: never[] }).streams)
      if (stream) fs.close(stream);
    for (const folder of [HOME, '/tmp']) this.#empty(folder);
    fs.chdir(HOME);
    for (const name of ['/stdin', ...files]) fs.writeFile(name, maze);
    // The first three files opened are descriptors 0, 1 and 2.
    fs.open('/stdin', 'r');
    fs.open('/stdout', 'w');
    fs.open('/stderr', 'w');
    this.#given = files;
    this.#count = floodGate();
  }

  collect(): Pick<Run, 'stdout' | 'stderr' | 'written'> {
    // Until the next run, only the worker writes.
    this.#count = () => {};
    const read = (path: string): string => new TextDecoder().decode(this.#fs.readFile(path));
    const written = this.#list(HOME)
      .filter((name) => !this.#given.includes(name) && !this.#isFolder(`${HOME}/${name}`))
      .map((name) => ({ name, text: read(`${HOME}/${name}`) }));
    return {
      stdout: read('/stdout'),
      stderr: read('/stderr'),
      written: answerFile(written),
    };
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
