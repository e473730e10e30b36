/** Mazes and numbers from the command line. */
import { createReadStream, fstatSync } from 'node:fs';
import { InvalidArgumentError } from 'commander';
import { MAX_TEXT_BYTES } from '../binding/limits.js';
import type { ReadOptions } from '../binding/read.js';
import { MazeError } from '../messages/error.js';
import { type Maze, readMaze } from '../model/maze.js';
import { complain, describeSystemError, UsageError } from './terminal.js';

export const FILE_HELP = 'the maze, or - for standard input';
export const BOARD_HELP = 'nine characters from .MO, row by row, such as O.M.O.MOM';
export const STRICT_HELP = 'accept only what the contest allows';

/** Stops just past the limit, so that an endless pipe is refused and not waited for. */
async function readBytes(file: string): Promise<Uint8Array> {
  // Node would read a folder on standard input as empty.
  if (file === '-' && fstatSync(0).isDirectory()) throw { code: 'EISDIR' };
  const chunks: Buffer[] = [];
  let length = 0;
  for await (const chunk of file === '-' ? process.stdin : createReadStream(file)) {
    chunks.push(chunk);
    length += chunk.length;
    if (length > MAX_TEXT_BYTES) break;
  }
  return Buffer.concat(chunks);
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

export function wholeNumberOption(text: string): number {
  if (!/^\d{1,15}$/.test(text)) throw new InvalidArgumentError('It must be a whole number.');
  return Number(text);
}
