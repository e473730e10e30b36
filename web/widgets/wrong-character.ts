/**
 * The reader says where a bad cell begins. This finds the character in it that needs mending: the
 * first that differs from the good cell that is most like it.
 */
import type { MazeError } from '../../src/messages/error.js';
import { LINE_BREAK } from '../../src/messages/reading.js';
import { MOVES, moveName } from '../../src/model/board.js';

const CELL_LENGTH = 3;
const GOOD_CELLS = [
  '###',
  '...',
  'BBB',
  ...Array.from({ length: MOVES }, (_, move) => moveName(move)),
];

export interface WrongCharacter {
  /** How many characters it lies past the error's column. */
  readonly shift: number;
  /** The row is one character short, so there is nothing to replace. */
  readonly isMissing: boolean;
}

export function wrongCharacter({ code, line, column }: MazeError, text: string): WrongCharacter {
  if ((code !== 'bad-cell' && code !== 'bad-square') || !line || !column)
    return { shift: 0, isMissing: false };
  const rest = [...(text.split(LINE_BREAK, line).at(-1) ?? '')].slice(column - 1);
  // The reader forgives small and full-width letters, and a zero for an O.
  const typed = rest
    .slice(0, CELL_LENGTH)
    .map((character) => character.normalize('NFKC').toUpperCase().replace('0', 'O'));
  const differences = GOOD_CELLS.map((cell) =>
    [...cell].flatMap((character, index) => (character === typed[index] ? [] : index)),
  );
  const [shift = 0] = differences.reduce((best, next) => (next.length < best.length ? next : best));
  const length =
    rest
      .join('')
      .normalize('NFKC')
      .match(/[^\s,;|"'\p{Cf}]/gu)?.length ?? 0;
  const isBlank = typed[shift] === ' ' && rest.length % CELL_LENGTH === 0;
  return { shift, isMissing: !isBlank && length % CELL_LENGTH === CELL_LENGTH - 1 };
}
