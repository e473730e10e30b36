/** Boards on their way from the papers where they were won to their slots in a gallery. */
import { render } from 'lit';
import type { Board } from '../../src/model/board.js';
import type { Wave } from '../../src/model/discovery.js';
import type { Maze } from '../../src/model/maze.js';
import { boardsPicture } from '../draw/board.js';
import { cellLocator } from '../stage/flight.js';
import type { Session } from '../state/session.js';
import type { Gallery } from './gallery.js';

const FLIGHT_MILLISECONDS = 850;
/** Thousands can be won in a second. So many fly, and the rest just appear. */
const FLOCK = 8;
const MOST_FLYING = 16;

export class FlyingBoards {
  readonly #session: Session;
  readonly #gallery: Gallery;
  readonly #flights = new Map<Board, Animation>();

  constructor(session: Session, gallery: Gallery) {
    this.#session = session;
    this.#gallery = gallery;
  }

  has(board: Board): boolean {
    return this.#flights.has(board);
  }

  launch(maze: Maze, wins: Wave['wins'], speed: number): void {
    const gallery = this.#gallery.airspace;
    if (!gallery || wins.length === 0) return;
    const locate = cellLocator(gallery.getRootNode() as ParentNode, maze);
    const origin = gallery.getBoundingClientRect();
    for (const { board, cell } of this.#flock(wins)) {
      if (this.#flights.size >= MOST_FLYING) return;
      const slot = this.#gallery.slotOf(board);
      if (!slot) continue;
      const { left, top, side, inSight } = slot;
      const flyer = gallery.ownerDocument.createElement('div');
      flyer.className = 'flying-board';
      flyer.style.cssText = `left:${left}px;top:${top}px;width:${side}px`;
      render(boardsPicture([board]), flyer);
      gallery.append(flyer);

      const { x, y } = locate(cell);
      const paper = `translate(${x - origin.left - left - side / 2}px, ${y - origin.top - top - side / 2}px)`;
      const flight = flyer.animate(
        [
          { transform: `${paper} scale(0.15)`, opacity: 1, easing: 'ease-out' },
          { transform: `${paper} scale(0.7)`, opacity: 1, offset: 0.25, easing: 'ease-in-out' },
          inSight ? { transform: 'none', opacity: 1 } : { transform: 'scale(0.4)', opacity: 0.2 },
        ],
        FLIGHT_MILLISECONDS / speed,
      );
      flight.onfinish = flight.oncancel = this.#session.act(() => {
        flyer.remove();
        this.#flights.delete(board);
      });
      this.#flights.set(board, flight);
    }
  }

  /** All of a few wins. Of many, one or two whose slots can be seen, or else any one. */
  #flock(wins: Wave['wins']): Wave['wins'] {
    if (wins.length <= FLOCK) return wins;
    const drawn = new Set(this.#gallery.drawnBoards);
    const seen = wins.filter(({ board }) => drawn.has(board));
    return seen.length > 0 ? seen.slice(0, 2) : wins.slice(-1);
  }

  landAll(): void {
    for (const flight of this.#flights.values()) flight.cancel();
  }
}
