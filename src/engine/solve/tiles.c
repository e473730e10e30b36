/*
 * A tile's 64 bytes become one word for each thing that a cell can be. A SIMD comparison tests two
 * rows at once, and gives a bit for each cell. With four columns shown:
 *
 *   cells                floor     papers[0]   ems       ground
 *   ### ... M11 O11      . x . .   . . x x     . . x .   . x x x
 *   ... O22 ### ...      x . . x   . . . .     . . . .   x x . x
 *
 * Every cell of the ground is in exactly one of `floor` and the nine `papers`.
 */
#include "solve/tiles.h"

#include "util/heap.h"
#include "util/simd.h"

/* A vector holds two rows of a tile. */
enum { ROW_PAIRS = TILE_SIDE / 2 };

typedef struct {
  Bytes pairs[ROW_PAIRS];
} TileCells;

static Bits cells_equal(const TileCells *cells, int8_t value) {
  Bits bits = 0;
  for (int i = 0; i < ROW_PAIRS; i++) {
    bits |= (Bits)bytes_to_bits(cells->pairs[i] == value) << LANES * i;
  }
  return bits;
}

/* Fills the tile from the cells at its top left corner, and returns its ground. */
static Bits cut_tile(Tile *tile, const Content *corner, size_t stride) {
  TileCells cells;
  TileCells is_m;
  for (int i = 0; i < ROW_PAIRS; i++, corner += 2 * stride) {
    Bytes pair = bytes_load_halves(corner, corner + stride);
    is_m.pairs[i] = (pair >= SQUARES) & (pair < MOVES);
    cells.pairs[i] = pair - (is_m.pairs[i] & SQUARES); /* a paper is now just its square */
  }
  Bits ground = ~cells_equal(&cells, MTT_WALL);
  tile->moves = 0;
  if (!ground) return 0;

  Bits ems = cells_equal(&is_m, -1);
  tile->floor = cells_equal(&cells, MTT_FLOOR);
  Moves moves = 0;
  for (int square = 0; square < SQUARES; square++) {
    Bits papers = tile->papers[square] = cells_equal(&cells, (int8_t)square);
    moves |= ((Moves)((papers & ~ems) != 0) | (Moves)((papers & ems) != 0) << SQUARES) << square;
  }
  tile->ems = ems;
  tile->moves = moves;
  return ground;
}

static int tile_at(const Tiles *tiles, int row, int column) {
  return (row / TILE_SIDE + 1) * tiles->stride + column / TILE_SIDE;
}

bool tiles_open(Tiles *tiles, const Maze *maze) {
  int side = (maze->size + TILE_SIDE - 1) / TILE_SIDE;
  *tiles = (Tiles){.stride = side + 1, .count = (side + 1) * (side + 2)};
  /* A tile without ground is never visited, so the surrounding ones need no contents. */
  tiles->tiles = heap_take(sizeof(Tile) * tiles->count);
  tiles->ground = heap_take_zeroed(sizeof(Bits) * tiles->count);
  if (!tiles->tiles || !tiles->ground) return false;

  for (int row = 0; row < maze->size; row += TILE_SIDE) {
    for (int column = 0; column < maze->size; column += TILE_SIDE) {
      int at = tile_at(tiles, row, column);
      const Content *corner = &maze->contents[maze_place(maze, row, column)];
      tiles->ground[at] = cut_tile(&tiles->tiles[at], corner, maze->stride);
      tiles->moves |= tiles->tiles[at].moves;
    }
  }
  int row = maze_row(maze, maze->start);
  int column = maze_column(maze, maze->start);
  tiles->start_tile = tile_at(tiles, row, column);
  tiles->start_cell = (Bits)1 << (row % TILE_SIDE * TILE_SIDE + column % TILE_SIDE);
  return true;
}

void tiles_close(Tiles *tiles) {
  heap_release(tiles->tiles);
  heap_release(tiles->ground);
}
