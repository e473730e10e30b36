/** Chapter 1: one cell, many boards. */
import { html } from 'lit';
import { counted } from '../../../src/messages/words.js';
import type { Board } from '../../../src/model/board.js';
import { type Footprint, trailOf } from '../../../src/model/habits.js';
import type { Maze } from '../../../src/model/maze.js';
import { boardsAt, censusOf } from '../../../src/model/study.js';
import { smallBoard } from '../../draw/board.js';
import type { Session } from '../../state/session.js';
import type { Puzzle } from '../../state/workspace.js';
import { Gallery } from '../../widgets/gallery.js';
import { legend } from '../../widgets/legend.js';
import type { Screen } from '../view.js';
import type { Chapter } from './chapter.js';

export class FloodChapter implements Chapter {
  readonly title = 'Why flood fill fails';
  readonly spoils = true;
  readonly #session: Session;
  readonly #gallery: Gallery;
  #flood: readonly Footprint[] = [];
  #flooded: readonly number[] = [];
  #states = 0;
  #cell = 0;
  #boards: readonly Board[] = [];

  constructor(session: Session) {
    this.#session = session;
    this.#gallery = new Gallery(session);
  }

  open({ maze }: Puzzle): void {
    this.#flood = trailOf({ traversal: 'recursive', guard: 'cell-visits', cap: 1 }, maze) ?? [];
    this.#flooded = this.#flood.map(({ cell }) => cell);
    this.#states = censusOf(maze).cellStates;
    this.#look(maze, maze.start);
  }

  render({ maze, solution }: Puzzle): Screen {
    const move = this.#session.act((cell: number) => this.#look(maze, cell));
    const kept = this.#flood.find(({ cell }) => cell === this.#cell);
    const floodWins = this.#flood.filter(({ counted }) => counted).length;
    const held = counted(this.#boards.length, 'different board');
    return {
      scene: {
        maze,
        marks: { region: this.#flooded },
        bessie: this.#boards.length > 0 ? this.#cell : undefined,
        cursor: { cell: this.#cell, move },
        help: 'Arrow keys choose a cell.',
      },
      below: legend({ region: 'Cells that flood fill visits, once each' }),
      side: html`<p>
          Flood fill never returns to a cell. But when Bessie comes back with new letters, her future is different. What
          must not repeat is the <b>state</b>: her cell <i>and</i> her board. <b>Choose any cell</b> to compare.
        </p>
        <div class="versus">
          <div>
            <h3>Visited by cell</h3>
            <p>${counted(this.#flood.length, 'state')}, <b>${counted(floodWins, 'win')}</b></p>
            <p class="quiet">${kept ? 'Here it tries only this board:' : 'It never gets here.'}</p>
            ${kept && smallBoard(kept.board)}
          </div>
          <div>
            <h3>Visited by cell and board</h3>
            <p>${counted(this.#states, 'state')}, <b>${counted(solution.count, 'win')}</b></p>
            <p class="quiet">${this.#boards.length > 0 ? `It walks on from here with ${held}:` : 'No game goes on from here.'}</p>
            ${this.#gallery.render({ name: 'Boards at the chosen cell', boards: this.#boards })}
          </div>
        </div>`,
    };
  }

  #look(maze: Maze, cell: number): void {
    this.#cell = cell;
    this.#boards = boardsAt(maze, cell);
  }
}
