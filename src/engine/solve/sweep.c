/*
 * Each place holds a set with one bit for each mask: those under which the place is in the region.
 * A cell takes on the sets of its neighbours, less the masks under which it is shut. With two
 * squares, a and b, and the bits in the order {a,b} {b} {a} { }:
 *
 *   cell      start   paper a   floor   paper b
 *   open       1111    1010     1111     1100
 *   reached    1111 -> 1010  -> 1010  -> 1000
 */
#include "solve/sweep.h"

#include "util/heap.h"
#include "util/once.h"

enum { PART_BITS = 8 * LANES, PARTS = MASKS / PART_BITS };

typedef struct {
  Halves parts[PARTS];
} MaskSet;

#define FOR_EACH_PART _Pragma("GCC unroll 4") for (int part = 0; part < PARTS; part++)

/* For each kind of cell, the masks under which it is open. */
static MaskSet open_under[MTT_WALL + 1];

static void build_open_under(void) {
  for (int content = 0; content < MTT_WALL; content++) {
    for (Mask mask = 0; mask < MASKS; mask++) {
      uint64_t is_open = content_is_open((Content)content, mask);
      open_under[content].parts[mask / PART_BITS][mask / 64 % 2] |= is_open << mask % 64;
    }
  }
}

/* Also takes in the rows above and below. Returns whether anything was new. */
static bool sweep_east(MaskSet *reached, const Maze *maze, int row) {
  const Content *contents = maze->contents;
  int stride = maze->stride;
  MaskSet carried = {0};
  Halves news = {0};
  for (int at = maze_place(maze, row, 0), end = at + maze->size; at < end; at++) {
    const MaskSet *gate = &open_under[contents[at]];
    FOR_EACH_PART {
      Halves own = reached[at].parts[part];
      Halves near = own | reached[at - stride].parts[part] | reached[at + stride].parts[part];
      carried.parts[part] = (carried.parts[part] | near) & gate->parts[part];
      reached[at].parts[part] = carried.parts[part];
      news |= carried.parts[part] ^ own;
    }
  }
  return bytes_any((Bytes)news);
}

static void sweep_west(MaskSet *reached, const Maze *maze, int row) {
  const Content *contents = maze->contents;
  MaskSet carried = {0};
  for (int first = maze_place(maze, row, 0), at = first + maze->size - 1; at >= first; at--) {
    const MaskSet *gate = &open_under[contents[at]];
    FOR_EACH_PART {
      carried.parts[part] = (carried.parts[part] | reached[at].parts[part]) & gate->parts[part];
      reached[at].parts[part] = carried.parts[part];
    }
  }
}

/* Down the maze and up again, over the rows beside one that has changed, until there are none. */
static void sweep_rows(MaskSet *reached, const Maze *maze) {
  reached[maze->start] = open_under[MTT_FLOOR];
  sweep_west(reached, maze, maze_row(maze, maze->start));
  uint32_t all_rows = (1U << maze->size) - 1;
  uint32_t due = all_rows;
  for (int row = 0, step = 1; due; row += step) {
    if (row == 0 || row == maze->size - 1) step = row == 0 ? 1 : -1;
    uint32_t bit = 1U << row;
    if (due & bit && sweep_east(reached, maze, row)) {
      sweep_west(reached, maze, row);
      due |= (bit << 1 | bit >> 1) & all_rows;
    }
    due &= ~bit;
  }
}

/* Turns each four bits of the set into the four lanes of a Quad. */
static void raise_under(Bounds *bounds, const MaskSet *masks, int move) {
  enum { WORD_BITS = 32, QUADS = WORD_BITS / 4 };
  uint32_t words[MASKS / WORD_BITS];
  memcpy(words, masks, sizeof words);
  for (int word = 0; word < MASKS / WORD_BITS; word++) {
    Quad bits = {1, 2, 4, 8};
#pragma GCC unroll 8
    for (int quad = 0; quad < QUADS; quad++, bits <<= 4)
      bounds->certain[QUADS * word + quad] |= (Quad)((words[word] & bits) == bits) & 1U << move;
  }
}

/* A paper is touched under the masks that reach one of its neighbours. */
static void raise_touched(Bounds *bounds, const MaskSet *reached, const Maze *maze) {
  Moves doubtful = moves_on(ALL_SQUARES) & ~bounds_certain(bounds, 0);
  MaskSet touched[MOVES] = {0};
  for (int at = maze_place(maze, 0, 0); at < maze_place(maze, maze->size, 0); at++) {
    if (!(doubtful >> maze->contents[at] & 1)) continue;
    MaskSet *masks = &touched[maze->contents[at]];
    FOR_EACH_PART {
      masks->parts[part] |= reached[at - 1].parts[part] | reached[at + 1].parts[part] |
                            reached[at - maze->stride].parts[part] |
                            reached[at + maze->stride].parts[part];
    }
  }
  for (int move = 0; move < MOVES; move++) {
    if (doubtful >> move & 1) raise_under(bounds, &touched[move], move);
  }
}

bool sweep_settle(Bounds *bounds, const Maze *maze) {
  MaskSet *reached = heap_take_zeroed(sizeof(MaskSet) * maze_place(maze, maze->size + 1, 0));
  if (!reached) return false;
  static Once once;
  once_run(&once, build_open_under);
  sweep_rows(reached, maze);
  raise_touched(bounds, reached, maze);
  heap_release(reached);
  return true;
}
