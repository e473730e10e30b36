/** Boards on their way from the papers where they were won to their slots in the gallery. */
import { signal } from '@preact/signals-core';
import { html, render, type TemplateResult } from 'lit';
import { createRef, ref } from 'lit/directives/ref.js';
import type { Board } from '../../../src/model/board.js';
import type { Wave } from '../../../src/model/discovery.js';
import type { Maze } from '../../../src/model/maze.js';
import { boardsPicture } from '../../draw/board.js';
import { cellLocator } from '../../stage/flight.js';

const FLIGHT_MILLISECONDS = 850;
/** Thousands can be won in a second. So many fly, and the rest just appear. */
const FLOCK = 8;
const MOST_FLYING = 12;

export class FlyingBoards {
  readonly flights = signal<ReadonlyMap<Board, Animation>>(new Map());
  readonly #layer = createRef<HTMLElement>();

  /** An empty layer, for them to fly in. */
  render(): TemplateResult {
    return html`<div class="flights" ${ref(this.#layer)}></div>`;
  }

  launch(maze: Maze, wins: Wave['wins'], speed: number): void {
    const layer = this.#layer.value;
    const gallery = layer?.parentElement?.querySelector('.gallery');
    if (!layer || !gallery || wins.length === 0) return;
    const tiles = new Map(
      [...gallery.querySelectorAll<HTMLElement>('[data-board]')].map((tile) => [
        tile.dataset.board,
        tile,
      ]),
    );
    const seen = wins.filter(({ board }) => tiles.has(board));
    // Of many, one or two whose slots can be seen, or else any one.
    const flock = wins.length <= FLOCK ? wins : [...seen, ...wins].slice(0, seen[1] ? 2 : 1);
    const locate = cellLocator(layer.getRootNode() as ParentNode, maze);
    const [origin, box] = [layer.getBoundingClientRect(), gallery.getBoundingClientRect()];
    const [anyTile] = tiles.values();

    for (const { board, cell } of flock.slice(0, MOST_FLYING - this.flights.value.size)) {
      const slot = (tiles.get(board) ?? anyTile)?.getBoundingClientRect();
      if (!slot) return;
      const lands = tiles.has(board) && slot.top >= box.top && slot.bottom <= box.bottom + 1;
      const top = lands ? slot.top : box.bottom - slot.width;
      const flyer = layer.appendChild(layer.ownerDocument.createElement('div'));
      flyer.style.cssText = `left:${slot.left - origin.left}px;top:${top - origin.top}px;width:${slot.width}px`;
      render(boardsPicture([board]), flyer);

      const { x, y } = locate(cell);
      const paper = `translate(${x - slot.left - slot.width / 2}px, ${y - top - slot.width / 2}px)`;
      const flight = flyer.animate(
        [
          { transform: `${paper} scale(0.15)`, opacity: 1, easing: 'ease-out' },
          { transform: `${paper} scale(0.6)`, opacity: 1, offset: 0.25, easing: 'ease-in-out' },
          lands ? { transform: 'none', opacity: 1 } : { transform: 'scale(0.4)', opacity: 0.2 },
        ],
        FLIGHT_MILLISECONDS / speed,
      );
      flight.onfinish = flight.oncancel = () => {
        flyer.remove();
        this.flights.value = new Map([...this.flights.value].filter(([, one]) => one !== flight));
      };
      this.flights.value = new Map(this.flights.value).set(board, flight);
    }
  }

  landAll(): void {
    for (const flight of this.flights.peek().values()) flight.cancel();
  }
}
