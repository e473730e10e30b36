// The rules and the plain searches, written from the problem statement. Shares no code with src/.

const LINES = [
  [0, 1, 2],
  [3, 4, 5],
  [6, 7, 8],
  [0, 3, 6],
  [1, 4, 7],
  [2, 5, 8],
  [0, 4, 8],
  [2, 4, 6],
];
const WEIGHTS = Array.from({ length: 9 }, (_, square) => 3 ** square);

/** Every board, at the index of its base-3 number. */
export const ALL_BOARDS = Array.from({ length: 3 ** 9 }, (_, number) =>
  WEIGHTS.map((weight) => '.OM'[Math.floor(number / weight) % 3]).join(''),
);

export function wins(board) {
  return LINES.some((line) =>
    ['MOO', 'OOM'].includes(line.map((square) => board[square]).join('')),
  );
}

const WINS = ALL_BOARDS.map(wins);

/** Contest text, as a flat list of cells inside an extra ring of wall. */
function parse(text) {
  const rows = text.trim().split('\n').slice(1);
  const width = rows.length + 2;
  const wall = Array(width).fill('###');
  const cells = [wall, ...rows.map((row) => ['###', ...row.match(/.../g), '###']), wall].flat();
  // -2 for a wall, -1 for floor, else the paper's square.
  const squares = Int8Array.from(cells, (cell) => {
    if (cell === '###') return -2;
    return 'MO'.includes(cell[0]) ? 3 * (cell[1] - 1) + (cell[2] - 1) : -1;
  });
  const digits = Int8Array.from(cells, (cell) => (cell[0] === 'M' ? 2 : 1));
  return { width, squares, digits, start: cells.indexOf('BBB'), steps: [1, -1, width, -width] };
}

/** Breadth first over (cell, board): the fewest steps to each win and to each board, the states seen, and all boards built. */
export function plainSearch(text) {
  const { squares, digits, start, steps } = parse(text);
  const seen = [];
  const distances = new Map();
  const firstSteps = new Map();
  let states = 1;
  seen[0] = new Uint8Array(squares.length);
  seen[0][start] = 1;
  for (let layer = [start, 0], distance = 1; layer.length > 0; distance++) {
    const next = [];
    for (let i = 0; i < layer.length; i += 2) {
      for (const step of steps) {
        const to = layer[i] + step;
        const square = squares[to];
        if (square === -2) continue;
        let board = layer[i + 1];
        if (square >= 0 && ALL_BOARDS[board][square] === '.') board += WEIGHTS[square] * digits[to];
        if (board !== layer[i + 1] && !firstSteps.has(ALL_BOARDS[board]))
          firstSteps.set(ALL_BOARDS[board], distance);
        if (WINS[board]) {
          if (!distances.has(ALL_BOARDS[board])) distances.set(ALL_BOARDS[board], distance);
          continue;
        }
        seen[board] ??= new Uint8Array(squares.length);
        if (seen[board][to]) continue;
        seen[board][to] = 1;
        states++;
        next.push(to, board);
      }
    }
    layer = next;
  }
  const boards = [...distances.keys()].sort();
  const built = [...ALL_BOARDS.filter((_, number) => seen[number]), ...boards];
  return { boards, distances, states, built, firstSteps };
}

/** For large mazes: one simple flood for each set of filled squares, then a search over boards. */
export function floodPerMask(text) {
  const { squares, digits, start, steps } = parse(text);
  const queue = new Int32Array(squares.length);
  const movesByMask = new Map();

  function flood(mask) {
    const moves = new Set();
    const seen = new Uint8Array(squares.length);
    queue[0] = start;
    for (let head = 0, tail = 1; head < tail; head++) {
      for (let k = 0; k < 4; k++) {
        const to = queue[head] + steps[k];
        if (seen[to] || squares[to] === -2) continue;
        seen[to] = 1;
        if (squares[to] === -1 || (mask >> squares[to]) & 1) queue[tail++] = to;
        else moves.add(WEIGHTS[squares[to]] * digits[to]);
      }
    }
    return moves;
  }

  const boards = new Set([0]);
  for (const board of boards) {
    if (WINS[board]) continue;
    const mask = [...ALL_BOARDS[board]].reduce(
      (bits, letter, square) => bits | ((letter !== '.') << square),
      0,
    );
    if (!movesByMask.has(mask)) movesByMask.set(mask, flood(mask));
    for (const move of movesByMask.get(mask)) boards.add(board + move);
  }
  return [...boards]
    .filter((board) => WINS[board])
    .map((board) => ALL_BOARDS[board])
    .sort();
}

/** Plays a walk and returns its last board. Throws at an illegal step, or a step after a win. */
export function replay(text, cells) {
  const rows = text.trim().split('\n').slice(1);
  const cellAt = ({ row, column }) => rows[row]?.slice(3 * column, 3 * column + 3) || '###';
  if (cellAt(cells[0]) !== 'BBB') throw new Error('the walk does not begin at the start');
  let board = '.........';
  let won = false;
  for (let i = 1; i < cells.length; i++) {
    const [from, to] = [cells[i - 1], cells[i]];
    const cell = cellAt(to);
    if (won) throw new Error(`step ${i} comes after a win`);
    if (Math.abs(from.row - to.row) + Math.abs(from.column - to.column) !== 1)
      throw new Error(`step ${i} jumps`);
    if (cell === '###' || to.column < 0) throw new Error(`step ${i} enters a wall`);
    const square = 3 * (cell[1] - 1) + (cell[2] - 1);
    if (board[square] !== '.') continue;
    board = board.slice(0, square) + cell[0] + board.slice(square + 1);
    won = wins(board);
  }
  return board;
}
