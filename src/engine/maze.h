/* A maze in memory. Walls pad it on every side, so no search has to check its bounds. */
#pragma once

#include "board.h"

enum {
  MAZE_MAX_SIZE = MTT_MAX_SIZE,
  CONTEST_MIN_SIZE = MTT_CONTEST_MIN_SIZE,
  CONTEST_MAX_SIZE = MTT_CONTEST_MAX_SIZE,
};

/* What a cell holds: MTT_FLOOR, MTT_WALL, or the move of its paper. */
typedef uint8_t Content;

/* Opposite directions differ by 2. */
enum { NORTH = MTT_NORTH, EAST = MTT_EAST, SOUTH = MTT_SOUTH, WEST = MTT_WEST, DIRECTIONS };

/* A place is an index into `contents`. */
typedef struct mtt_maze {
  int size;
  int stride; /* places from one row to the next */
  int places; /* the length of `contents`, padding included */
  int start;  /* a floor cell */
  Content *contents;
} Maze;

/* Where a game stands. */
typedef struct {
  int place;
  Board board;
} State;

/* Makes a maze of solid wall. False when memory runs out; the maze can be closed either way. */
bool maze_open(Maze *maze, int size);

void maze_close(Maze *maze);

/* The first place on the edge that is not a wall, or 0 when the border is complete. */
int maze_find_opening(const Maze *maze);

/* One step of a game. Nothing changes at a wall, or once the game is won. */
State maze_step(const Maze *maze, State state, int direction);

static inline int maze_place(const Maze *maze, int row, int column) {
  return (row + 1) * maze->stride + column;
}

static inline int maze_row(const Maze *maze, int place) { return place / maze->stride - 1; }

static inline int maze_column(const Maze *maze, int place) { return place % maze->stride; }

/* False for the padding. */
static inline bool maze_contains(const Maze *maze, int place) {
  int row = maze_row(maze, place);
  return row >= 0 && row < maze->size && maze_column(maze, place) < maze->size;
}

/* Callers of the library number the cells without the padding. */
static inline int maze_place_of(const Maze *maze, int cell) {
  return maze_place(maze, cell / maze->size, cell % maze->size);
}

static inline int maze_cell_of(const Maze *maze, int place) {
  return maze_row(maze, place) * maze->size + maze_column(maze, place);
}

static inline int maze_neighbour(const Maze *maze, int place, int direction) {
  int distance = direction == EAST || direction == WEST ? 1 : maze->stride;
  return direction == EAST || direction == SOUTH ? place + distance : place - distance;
}

static inline int direction_reverse(int direction) { return direction ^ 2; }

static inline bool content_is_paper(Content content) { return content < MOVES; }

/* Whether the cell can be crossed without writing anything. */
static inline bool content_is_open(Content content, Mask filled) {
  return (moves_on(filled) | 1U << MTT_FLOOR) >> content & 1;
}

static inline Board content_apply(Content content, Board board) {
  return content_is_paper(content) ? board_write(board, content) : board;
}
