/* The solver's second half: every board that Bessie can build, 512 boards at a time. */
#pragma once

#include "solve/reach.h"

/*
 * Boards with the same filled squares differ only in which of those hold M. That is a 9-bit
 * number, so a set of such boards is 512 bits: four SIMD values.
 */
enum { SET_PARTS = 4, PART_BITS = MASKS / SET_PARTS };
typedef uint64_t SetPart __attribute__((vector_size(PART_BITS / 8)));
typedef struct {
  SetPart parts[SET_PARTS];
} BoardSet;

typedef struct {
  BoardSet unfinished[MASKS]; /* by filled squares */
  BoardSet won[MASKS];
} Spread;

/* Builds all that can follow the board `from`, and returns how many of those boards win. */
int spread_run(Spread *spread, const Reach *reach, Board from);

/* Lists the winning boards, or else the unfinished ones, as their text sorts. Returns how many. */
int spread_list(const Spread *spread, bool won, Board *boards);
