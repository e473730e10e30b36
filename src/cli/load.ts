/** A maze from a file or standard input. */
import { createReadStream } from 'node:fs';
import { MAX_TEXT_BYTES } from '../binding/limits.js';
import type { ReadOptions } from '../binding/read.js';
import { MazeError } from '../messages/error.js';
import { type Maze, readMaze } from '../model/maze.js';
import { complain, describeSystemError, UsageError } from './terminal.js';

/** It stops just past the limit, and so can refuse an endless pipe. */
async function readBytes(file: string): Promise<Uint8Array> {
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
