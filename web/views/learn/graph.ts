/** Chapter 2: only the start and the papers matter. */
import { html, svg } from 'lit';
import { counted, listed } from '../../../src/messages/words.js';
import { cellText, type Maze, WALL } from '../../../src/model/maze.js';
import { graphOf } from '../../../src/model/study.js';
import type { Session } from '../../state/session.js';
import type { Puzzle } from '../../state/workspace.js';
import { button } from '../../widgets/controls.js';
import { legend } from '../../widgets/legend.js';
import type { Screen } from '../view.js';
import type { Chapter } from './chapter.js';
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
  readonly spoils = false;
  readonly #session: Session;
  #graph = new Map<number, number[]>();
  #edges: readonly Edge[] = [];
  #cell = 0;

  constructor(session: Session) {
    this.#session = session;
  }

  open(maze: Maze): void {
    this.#graph = graphOf(maze);
    this.#edges = [...this.#graph].flatMap(([from, others]) =>
      others.filter((to) => to > from).map((to): Edge => [from, to]),
    );
    this.#cell = maze.start;
  }

  render({ maze }: Puzzle): Screen {
    const neighbours = this.#graph.get(this.#cell) ?? [];
    const drawsAll = this.#edges.length <= MOST_EDGES;
    const move = this.#session.act((cell: number) => {
      this.#cell = cell;
    });
    const turn = (by: number): void => {
      const nodes = [...this.#graph.keys()];
      move(nodes.at((nodes.indexOf(this.#cell) + by) % nodes.length) ?? maze.start);
      this.#session.announce(this.#describe(maze));
    };
    const openCells = maze.cells.filter((content) => content !== WALL).length;
    return {
      scene: {
        maze,
        marks: { next: neighbours },
        overlay: svg`${drawEdges(maze, drawsAll ? this.#edges : [], 'faint')}
          ${drawEdges(
            maze,
            neighbours.map((to) => [this.#cell, to]),
            '',
          )}`,
        cursor: { cell: this.#cell, move },
        help: 'Arrow keys choose a cell.',
      },
      below: legend({ next: "The chosen node's neighbours" }),
      side: html`<p>
          Here ${counted(openCells, 'open cell')} shrink to <b>${counted(this.#graph.size, 'node')}</b> and
          <b>${counted(this.#edges.length, 'edge')}</b>. ${drawsAll ? '' : "That is too many to draw, so only the chosen node's edges show."}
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
    const names = this.#graph.get(this.#cell)?.map((cell) => nodeName(maze, cell));
    if (!names) return 'This cell is not a node.';
    const shown =
      names.length > MOST_NAMES
        ? [...names.slice(0, MOST_NAMES), `${names.length - MOST_NAMES} more`]
        : names;
    return `From ${nodeName(maze, this.#cell)}, floor leads to ${listed(shown) || 'no other node'}.`;
  }
}
