/** Tells a maze, even a damaged one, from a few cells or rows that are meant for the caret's place. */
import { mazeIn } from '../../src/model/maze.js';

const CELL = /###|\.\.\.|…|BBB|[MO0]\d\d/gi;
const SIZE_THEN_WALL = /^[^\w#.\n]*\d{1,4}[^\w#.]+#/m;

export function isMeantAsMaze(text: string): boolean {
  if (SIZE_THEN_WALL.test(text) || mazeIn(text)) return true;
  const rows = text
    .split(/[\r\n]+/)
    .map((line) => line.match(CELL) ?? [])
    .filter((cells) => cells.length >= 3);
  const isWall = rows.map((cells) => cells.every((cell) => cell === '###'));
  const beginsWithBorder = isWall[0] === true && isWall.includes(false);
  return rows.length >= 3 && (beginsWithBorder || rows.length >= (rows[0]?.length ?? 0) - 1);
}
