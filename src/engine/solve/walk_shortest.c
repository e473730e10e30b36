/*
 * A breadth-first search over (place, board) would face 19,683 boards. On the way to one target,
 * though, the board is always a part of that target, so the filled squares say it all: 512 cases.
 */
#include "solve/walk_shortest.h"

#include "heap.h"

/* How a state was first reached: the direction, and whether that step wrote a letter. */
enum { HEADING = DIRECTIONS - 1, WROTE = 4, REACHED = 8 };

/* A node is place * MASKS + filled squares. */
typedef uint32_t Node;

typedef struct {
  const Maze *maze;
  Mask needs[CELL_WALL + 1];  /* the squares that must be filled before a step onto such a cell */
  Mask writes[CELL_WALL + 1]; /* the squares that the step fills */
  bool ends_game[MASKS];
  uint8_t *arrivals; /* for each node */
  Node *queue;
} Hunt;

static void learn_target(Hunt *hunt, Board target) {
  hunt->needs[CELL_WALL] = MASKS; /* a tenth square, which is never filled */
  for (int move = 0; move < MOVES; move++) {
    /* A paper that would write the wrong letter is a wall until its square is filled. */
    Mask *effect = target >> move & 1 ? hunt->writes : hunt->needs;
    effect[move] = 1U << move_square(move);
  }
  for (Mask mask = 0; mask < MASKS; mask++) {
    hunt->ends_game[mask] = board_wins(board_part(target, mask));
  }
}

/* Returns the nearest node with the goal's squares filled, or 0. */
static Node search(const Hunt *hunt, Node first, Mask goal) {
  const Maze maze = *hunt->maze;
  uint8_t *arrivals = hunt->arrivals;
  Node *end = hunt->queue;
  *end++ = first;
  arrivals[first] = REACHED;
  for (const Node *node = hunt->queue; node < end; node++) {
    Mask mask = *node % MASKS;
    if (mask == goal) return *node;
    if (hunt->ends_game[mask]) continue;
#pragma GCC unroll 4
    for (int direction = 0; direction < DIRECTIONS; direction++) {
      int place = maze_neighbour(&maze, (int)(*node / MASKS), direction);
      Cell cell = maze.cells[place];
      Mask written = hunt->writes[cell] & ~mask;
      Node next = (Node)place * MASKS + (mask | written);
      if (hunt->needs[cell] & ~mask || arrivals[next]) continue;
      arrivals[next] = (uint8_t)(REACHED | (written ? WROTE : 0) | direction);
      *end++ = next;
    }
  }
  return 0;
}

static Node previous(const Hunt *hunt, Node node) {
  int arrival = hunt->arrivals[node];
  int place = (int)(node / MASKS);
  Mask written = arrival & WROTE ? hunt->writes[hunt->maze->cells[place]] : 0;
  int before = maze_neighbour(hunt->maze, place, direction_reverse(arrival & HEADING));
  return (Node)before * MASKS + (node % MASKS & ~written);
}

static bool retrace(const Hunt *hunt, Walk *walk, Node first, Node last) {
  int length = 1;
  for (Node node = last; node != first; node = previous(hunt, node)) length++;
  walk->places = heap_take(sizeof(int) * length);
  if (!walk->places) return false;
  walk->length = length;
  walk->places[0] = (int)(first / MASKS);
  for (Node node = last; node != first; node = previous(hunt, node)) {
    walk->places[--length] = (int)(node / MASKS);
  }
  return true;
}

bool walk_find_shortest(Walk *walk, const Maze *maze, State from, Board target) {
  Hunt hunt = {
      .maze = maze,
      .arrivals = heap_take_zeroed((size_t)maze->places * MASKS),
      .queue = heap_take(sizeof(Node) * maze->size * maze->size * MASKS),
  };
  bool ok = hunt.arrivals && hunt.queue;
  if (ok) {
    learn_target(&hunt, target);
    Node first = (Node)from.place * MASKS + board_filled(from.board);
    Node last = search(&hunt, first, board_filled(target));
    ok = !last || retrace(&hunt, walk, first, last);
  }
  heap_release(hunt.arrivals);
  heap_release(hunt.queue);
  return ok;
}
