/* The solver's second half: every board that Bessie can build, 512 boards at a time. */
#pragma once

#include "solve/reach.h"

/*
 * Boards with the same filled squares differ only in which of those hold M. That is a 9-bit
 * number, so a set of such boards is 512 bits: four SIMD values.
 */
enum { BOARD_SET_WORDS = MASKS / 64 };
typedef uint64_t BoardSet __attribute__((vector_size(MASKS / 8), aligned(16)));

typedef struct {
  BoardSet built[MASKS]; /* by filled squares; the winning boards included */
} Spread;

/* Builds all that can follow the board `from`, and returns how many of those boards win. */
int spread_run(Spread *spread, const Reach *reach, Board from);

static inline bool spread_has(const Spread *spread, Board board) {
  Mask ems = board_ems(board);
  return spread->built[board_filled(board)][ems / 64] >> ems % 64 & 1;
}

/* Lists the winning boards, or else the unfinished ones, as their text sorts. Returns how many. */
int spread_list(const Spread *spread, bool winning, Board *boards);
