/** The end of a maze in Play: a cheer, and the way to a harder one. */
import { html, nothing, type TemplateResult } from 'lit';
import { generate } from '../../../src/api/generate.js';
import { CONTEST_MAX_SIZE, MAX_COUNT } from '../../../src/binding/limits.js';
import type { Maze } from '../../../src/model/maze.js';
import { button } from '../../widgets/controls.js';
import type { Tools } from '../view.js';

export type TriumphTools = Pick<Tools, 'workspace' | 'settings'>;

export const CHEER = 'You have found every board!';
const CONFETTI = [...'MOO'.repeat(6)];
const SMALLEST_HARDER_MAZE = 7;

/** A little larger, with up to twice as many boards. */
function harderMaze({ size }: Maze, count: number): string {
  return generate({
    size: Math.min(Math.max(size + 2, SMALLEST_HARDER_MAZE), CONTEST_MAX_SIZE),
    seed: Math.floor(Math.random() * 2 ** 32),
    minCount: count + 1,
    maxCount: 2 * count + 2,
  });
}

/** For a student who has found all `count` boards, or a maze that has none. */
export function triumph(tools: TriumphTools, maze: Maze, count: number): TemplateResult {
  const offer = button(
    count > 0 ? 'Try a harder maze' : 'Try a maze with a win',
    () => tools.workspace.replace(harderMaze(maze, count), true),
    { primary: true },
  );
  const offered = tools.settings.value.readonly || count === MAX_COUNT ? nothing : offer;
  if (count === 0) return html`<div class="aside"><p>This maze has no win.</p>${offered}</div>`;
  const piece = (letter: string, index: number): TemplateResult =>
    html`<span class="piece-${letter}" .style=${`--place:${index};--beat:${(index * 7) % 5}`}>${letter}</span>`;
  return html`<div class="aside triumph">
    <p class="headline">Moo! ${CHEER}</p>
    ${offered}
    <div class="confetti" aria-hidden="true" translate="no">${CONFETTI.map(piece)}</div>
  </div>`;
}
