/** A maze from a file or standard input. */
import { createReadStream, fstatSync, readFileSync, statSync } from 'node:fs';
import { MAX_TEXT_BYTES } from '../binding/limits.js';
import type { ReadOptions } from '../binding/read.js';
import { MazeError } from '../messages/error.js';
import { type Maze, readMaze } from '../model/maze.js';
import { complain, describeSystemError, UsageError } from './terminal.js';

async function readBytes(file: string): Promise<Uint8Array> {
  const stats = file === '-' ? fstatSync(0) : statSync(file);
  if (stats.isFile() && stats.size <= MAX_TEXT_BYTES) return readFileSync(file === '-' ? 0 : file);
  // A stream is slower to start, but can stop just past the limit, and so refuse an endless pipe.
  const options = { end: MAX_TEXT_BYTES, ...(file === '-' && { fd: 0, autoClose: false }) };
  return Buffer.concat(await createReadStream(file, options).toArray());
}

/** Warnings go to standard error. */
export async function loadMaze(file: string, options?: ReadOptions): Promise<Maze> {
  const name = file === '-' ? 'standard input' : file;
  try {
    const maze = readMaze(await readBytes(file), options);
    for (const { line, column, message } of maze.warnings) {
      complain(`warning: ${name}: Line ${line}, column ${column}: ${message}`);
    }
    return maze;
  } catch (error) {
    if (error instanceof MazeError)
      throw new UsageError(`${name}: ${error.message}`, error.excerpt);
    throw new UsageError(`Cannot read ${name}: ${describeSystemError(error)}.`);
  }
}
