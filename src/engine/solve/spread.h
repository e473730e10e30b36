/* The solver's second half: every board that Bessie can build, up to 108 boards at a time. */
#pragma once

#include "rows.h"
#include "solve/reach.h"

/* Four words of rows.h, in one SIMD value. */
typedef Rows Block __attribute__((vector_size(16)));

/* Enough for a word for each upper form, with each upper mask beginning a block of its own. */
enum { SPREAD_BLOCKS = 186 };

typedef struct {
  Block built[SPREAD_BLOCKS];
} Spread;

/* Builds all that can follow the board `from`, and returns how many of those boards win. */
int spread_run(Spread *spread, const Reach *reach, Board from);

/* Lists the winning boards, or else the unfinished ones, as their text sorts. Returns how many. */
int spread_list(const Spread *spread, bool won, Board *boards);
