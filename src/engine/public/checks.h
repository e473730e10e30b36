/* The folder holds the functions of maze_tac_toe.h. They check, then call code that trusts them. */
#pragma once

#include "maze.h"

/* Leaves the calling function with this status, unless the condition holds. */
#define REQUIRE(condition, status)                                                                 \
  if (!(condition)) return status

static inline bool is_within(int number, int least, int most) {
  return number >= least && number <= most;
}

static inline bool is_board(Board board) {
  return board >> MOVES == 0 && (board & board_ems(board)) == 0;
}

static inline bool is_cell(const Maze *maze, int cell) {
  return is_within(cell, 0, maze->size * maze->size - 1);
}

static inline bool is_contest_size(const Maze *maze) { return maze->size <= CONTEST_MAX_SIZE; }

static inline mtt_status memory_status(bool was_enough) {
  return was_enough ? MTT_OK : MTT_ERROR_OUT_OF_MEMORY;
}
