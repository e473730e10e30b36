/* The maze cut into 8x8 tiles, so that one 64-bit word says something about 64 cells. */
#pragma once

#include "maze.h"

enum { TILE_SIDE = 8 };

/* Bit 8 * row + column stands for one cell of a tile. */
typedef uint64_t Bits;

typedef struct {
  Bits papers[SQUARES]; /* by the square that they write on */
  Bits floor;
  Bits ems;    /* the papers that write M */
  Moves moves; /* of all the papers here */
} Tile;

/* Tiles of solid wall surround the maze's own. */
typedef struct {
  Tile *tiles;
  Bits *ground; /* for each tile, the cells that are not wall */
  int stride;
  int count;
  int start_tile;
  Bits start_cell;
  Moves moves; /* of all the papers in the maze */
} Tiles;

/* False when memory runs out; the tiles can be closed either way. */
bool tiles_open(Tiles *tiles, const Maze *maze);

void tiles_close(Tiles *tiles);

static inline Bits tile_papers_with(const Tile *tile, int move) {
  return tile->papers[move_square(move)] & (move < SQUARES ? ~tile->ems : tile->ems);
}
