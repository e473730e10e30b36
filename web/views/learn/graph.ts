/** Chapter 2: only the start and the papers matter. */
import { computed, type ReadonlySignal } from '@preact/signals-core';
import { html } from 'lit';
import { group } from '../../../src/draw/svg.js';
import { counted, listed } from '../../../src/messages/words.js';
import { cellOrStart, cellText, type Maze, WALL } from '../../../src/model/maze.js';
import { graphOf } from '../../../src/model/study.js';
import { type Field, NUMBER_OF_MAZE } from '../../state/state.js';
import { button } from '../../widgets/controls.js';
import { legend } from '../../widgets/legend.js';
import type { Screen } from '../view.js';
import type { Chapter, ChapterTools } from './chapter.js';
import { drawEdges, type Edge } from './edges.js';

/** More than this are a tangle, so only the chosen node's are drawn. */
const MOST_EDGES = 60;
const MOST_NAMES = 12;

export function nodeName(maze: Maze, cell: number): string {
  return cell === maze.start ? 'the start' : cellText(maze, cell);
}

export class GraphChapter implements Chapter {
  readonly title = 'The maze becomes a graph';
  readonly idea = html`<p>
    Nothing happens on floor, so the search can skip it. Keep only the start and the papers: these are the
    <b>nodes</b>. Join two by an <b>edge</b> when floor alone leads from one to the other.
    <b>The start is floor too</b>, so an edge may pass over it.
  </p>`;
  readonly #tools: ChapterTools;
  readonly #chosen: Field<number | undefined>;
  readonly #graph: ReadonlySignal<Map<number, number[]>>;
  readonly #edges: ReadonlySignal<readonly Edge[]>;

  constructor(tools: ChapterTools) {
    this.#tools = tools;
    this.#chosen = tools.state.field('cell', NUMBER_OF_MAZE);
    this.#graph = computed(() => graphOf(tools.puzzle.value.maze));
    this.#edges = computed(() =>
      [...this.#graph.value].flatMap(([from, others]) =>
        others.filter((to) => to > from).map((to): Edge => [from, to]),
      ),
    );
  }

  get #cell(): number {
    return cellOrStart(this.#tools.puzzle.value.maze, this.#chosen.value);
  }

  render(): Screen {
    const { maze } = this.#tools.puzzle.value;
    const neighbours = this.#graph.value.get(this.#cell) ?? [];
    const spokes = neighbours.map((to): Edge => [this.#cell, to]);
    const drawsAll = this.#edges.value.length <= MOST_EDGES;
    const move = (cell: number): void => {
      this.#chosen.value = cell;
    };
    const turn = (by: number): void => {
      const nodes = [...this.#graph.value.keys()];
      move(nodes.at((nodes.indexOf(this.#cell) + by) % nodes.length) ?? maze.start);
      this.#tools.announce(this.#describe(maze));
    };
    const openCells = maze.cells.filter((content) => content !== WALL).length;
    return {
      scene: {
        maze,
        marks: { next: neighbours },
        overlay: group([
          drawEdges(maze, drawsAll ? this.#edges.value : [], true),
          drawEdges(maze, spokes),
        ]),
        cursor: { cell: this.#cell, move },
        help: 'Arrow keys choose a cell.',
      },
      below: legend({ next: "The chosen node's neighbours" }),
      side: html`<p>
          Here ${counted(openCells, 'open cell')} shrink to <b>${counted(this.#graph.value.size, 'node')}</b> and
          <b>${counted(this.#edges.value.length, 'edge')}</b>. ${drawsAll ? '' : "That is too many to draw, so only the chosen node's edges show."}
        </p>
        <p><b>Choose a paper</b>, but first predict its neighbours.</p>
        <div class="aside step-note">
          <p>${this.#describe(maze)}</p>
          <div class="row tight">
            ${button('Previous node', () => turn(-1), { icon: 'back' })}${button('Next node', () => turn(1), { icon: 'forward' })}
          </div>
        </div>`,
    };
  }

  #describe(maze: Maze): string {
    const names = this.#graph.value.get(this.#cell)?.map((cell) => nodeName(maze, cell));
    if (!names) return 'This cell is not a node.';
    const shown =
      names.length > MOST_NAMES
        ? [...names.slice(0, MOST_NAMES), `${names.length - MOST_NAMES} more`]
        : names;
    return `From ${nodeName(maze, this.#cell)}, floor leads to ${listed(shown) || 'no other node'}.`;
  }
}
