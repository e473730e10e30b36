/** What several commands' arguments share. */
import { InvalidArgumentError } from 'commander';

export const FILE_HELP = 'the maze, or - for standard input';
export const BOARD_HELP = 'nine characters from .MO, row by row, such as O.M.O.MOM';
export const STRICT_HELP = 'accept only what the contest allows';
export const FOLDER_HELP = 'the folder to write to; it is made if need be';
export const FORCE_HELP = 'overwrite files of the same names';

export function wholeNumberOption(text: string): number {
  if (!/^\d{1,15}$/.test(text)) throw new InvalidArgumentError('It must be a whole number.');
  return Number(text);
}
