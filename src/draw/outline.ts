/** The edge around a set of cells, as one shape with rounded corners. */
import { type Layout, UNIT } from './shapes.js';

const RADIUS = 16;
/** East, south, west, north: each is a right turn from the one before. */
const HEADINGS = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
] as const;
/** From a corner of the grid, the cell on the right of an edge with each heading. */
const RIGHT_HAND = [
  [0, 0],
  [-1, 0],
  [-1, -1],
  [0, -1],
] as const;

type Heading = 0 | 1 | 2 | 3;

function turned(heading: Heading, quarters: number): Heading {
  return ((heading + quarters) % 4) as Heading;
}

/** Walks along each edge with the set on the right hand, turning right whenever it can. */
export function outline({ size }: Layout, has: (cell: number) => boolean): string {
  const onRight = (x: number, y: number, heading: Heading): boolean => {
    const [column, row] = [x + RIGHT_HAND[heading][0], y + RIGHT_HAND[heading][1]];
    return Math.min(column, row) >= 0 && Math.max(column, row) < size && has(row * size + column);
  };
  const isEdge = (x: number, y: number, heading: Heading): boolean =>
    onRight(x, y, heading) && !onRight(x, y, turned(heading, 3));
  const near = (x: number, y: number, heading: Heading): string =>
    `${x * UNIT + HEADINGS[heading][0] * RADIUS} ${y * UNIT + HEADINGS[heading][1] * RADIUS}`;

  const tracedTops = new Set<number>();
  function trace(startX: number, startY: number): string {
    let [x, y] = [startX, startY];
    let heading: Heading = 0;
    let path = `M${near(x, y, 0)}`;
    do {
      if (heading === 0) tracedTops.add(y * size + x);
      x += HEADINGS[heading][0];
      y += HEADINGS[heading][1];
      const before: Heading = heading;
      heading =
        [1, 0, 3].map((turn) => turned(before, turn)).find((way) => isEdge(x, y, way)) ?? before;
      if (heading !== before)
        path += `L${near(x, y, turned(before, 2))}Q${x * UNIT} ${y * UNIT} ${near(x, y, heading)}`;
    } while (x !== startX || y !== startY || heading !== 0);
    return `${path}z`;
  }

  let path = '';
  for (let cell = 0; cell < size * size; cell++) {
    const [x, y] = [cell % size, Math.floor(cell / size)];
    if (!tracedTops.has(cell) && isEdge(x, y, 0)) path += trace(x, y);
  }
  return path;
}
