/** What both printed sheets share. All their text is ours, so none needs escaping. */
import { mazeSvg } from '../../draw/pictures.js';
import type { Maze } from '../../model/maze.js';
import { solveMaze } from '../../model/solution.js';
import style from './sheet.css';

export interface Exercise {
  readonly name: string;
  readonly maze: Maze;
}

export function sheet(title: string, beside: string, body: string): string {
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width">
<title>${title}</title>
<style>${style}</style>
<header><h1>${title}</h1><p>${beside}</p></header>
${body}
<footer>Maze Tac Toe is from the USACO 2021 US Open, Silver. Problem by Brian Dean.</footer>
</html>
`;
}

/** Each winning board, beside a shortest walk to it. */
export function walks(maze: Maze): string {
  const pictures = solveMaze(maze).boards.map((board) => mazeSvg(maze, { board }));
  return `<div class="walks">${pictures.join('')}</div>`;
}
