/** Chapter 2: only the start and the papers matter. */

import { computed } from '@preact/signals-core';
import { html } from 'lit';
import { CHAPTER_TITLES } from '../../../src/check/diagnose/report.js';
import { group } from '../../../src/draw/svg.js';
import { counted, listed } from '../../../src/messages/words.js';
import { cellOrStart, cellText, type Maze, WALL } from '../../../src/model/maze.js';
import { graphOf } from '../../../src/model/study.js';
import { NUMBER_OF_MAZE, setter } from '../../state/state.js';
import { button } from '../../widgets/controls.js';
import { legend } from '../../widgets/legend.js';
import type { Screen } from '../view.js';
import type { Chapter, ChapterTools } from './chapter.js';
import { drawEdges, type Edge } from './edges.js';

/** More than this are a tangle, so only the chosen node's are drawn. */
const MOST_EDGES = 60;
const MOST_NAMES = 12;
const IDEA = html`<p>
  Nothing happens on floor, so the search can skip it. Keep only the start and the papers: these are the
  <b>nodes</b>. Join two by an <b>edge</b> when floor alone leads from one to the other.
  <b>The start is floor too</b>, so an edge may pass over it.
</p>`;

export function nodeName(maze: Maze, cell: number): string {
  return cell === maze.start ? 'the start' : cellText(maze, cell);
}

export function graphChapter({ state, puzzle, announce }: ChapterTools): Chapter {
  const chosen = state.field('cell', NUMBER_OF_MAZE);
  const cell = computed(() => cellOrStart(puzzle.value.maze, chosen.value));
  const graph = computed(() => graphOf(puzzle.value.maze));
  const edgesFrom = (from: number): Edge[] => graph.value.get(from)?.map((to) => [from, to]) ?? [];
  const edges = computed(() =>
    [...graph.value.keys()].flatMap(edgesFrom).filter(([a, b]) => a < b),
  );

  function describe(maze: Maze): string {
    const names = graph.value.get(cell.value)?.map((other) => nodeName(maze, other));
    if (!names) return 'This cell is not a node.';
    const unnamed = names.splice(MOST_NAMES).length;
    if (unnamed > 0) names.push(`${unnamed} more`);
    return `From ${nodeName(maze, cell.value)}, floor leads to ${listed(names) || 'no other node'}.`;
  }

  function turn(by: number): void {
    const nodes = [...graph.value.keys()];
    chosen.value = nodes.at((nodes.indexOf(cell.value) + by) % nodes.length);
    announce(describe(puzzle.value.maze));
  }

  function render(): Screen {
    const { maze } = puzzle.value;
    const drawsAll = edges.value.length <= MOST_EDGES;
    const faint = drawEdges(maze, drawsAll ? edges.value : [], true);
    const openCells = maze.cells.filter((content) => content !== WALL).length;
    return {
      scene: {
        maze,
        marks: { next: graph.value.get(cell.value) ?? [] },
        overlay: group([faint, drawEdges(maze, edgesFrom(cell.value))]),
        cursor: { cell: cell.value, move: setter(chosen) },
        help: 'Arrow keys choose a cell.',
      },
      below: legend({ next: "The chosen node's neighbours" }),
      side: html`<p>
          Here ${counted(openCells, 'open cell')} shrink to <b>${counted(graph.value.size, 'node')}</b> and
          <b>${counted(edges.value.length, 'edge')}</b>. ${drawsAll ? '' : "That is too many to draw, so only the chosen node's edges show."}
        </p>
        <p><b>Choose a paper</b>, but first predict its neighbours.</p>
        <div class="aside step-note">
          <p>${describe(maze)}</p>
          <div class="row tight">
            ${button('Previous node', () => turn(-1), { icon: 'back' })}${button('Next node', () => turn(1), { icon: 'forward' })}
          </div>
        </div>`,
    };
  }

  return { title: CHAPTER_TITLES.graph, idea: IDEA, render };
}
