/*
 * What is known so far about the moves that each mask's region touches:
 *
 *   certain  <=  touched  <=  possible
 *
 * Filling a square only ever opens the maze, so one flood says something about many masks.
 *
 *              {a,b,c}            M11 touched under {a}:
 *        {a,b}  {a,c}  {b,c}        it is certain under {a,b}, {a,c} and {a,b,c} too.
 *         {a}    {b}    {c}       M11 not touched under {b,c}:
 *                { }                it is not possible under {b}, {c} and { } either.
 */
#pragma once

#include "board.h"
#include "util/simd.h"

/* The bounds of four neighbouring masks, which differ only in squares 0 and 1. */
typedef Moves Quad __attribute__((vector_size(LANES)));

typedef struct {
  Quad certain[MASKS / 4];
  Quad possible[MASKS / 4];
} Bounds;

static inline void bounds_start(Bounds *bounds, Moves possible) {
  for (int i = 0; i < MASKS / 4; i++) {
    bounds->certain[i] = (Quad){0};
    bounds->possible[i] = (Quad){0} + possible;
  }
}

static inline Moves bounds_certain(const Bounds *bounds, Mask mask) {
  return ((const Moves *)bounds->certain)[mask];
}

static inline Moves bounds_doubtful(const Bounds *bounds, Mask mask) {
  return ((const Moves *)bounds->possible)[mask] & ~bounds_certain(bounds, mask);
}

/* The moves that would write something, under each of a quad's masks. */
static inline Quad quad_writing(int quad) {
  Quad empty = (ALL_SQUARES - 4 * quad) - (Quad){0, 1, 2, 3};
  return empty | empty << SQUARES;
}

/* The first mask from this one on under which a move that would write is in doubt, or MASKS. */
static inline Mask bounds_next_in_doubt(const Bounds *bounds, Mask from) {
  for (int quad = (int)from / 4; quad < MASKS / 4; quad++) {
    Quad doubt = bounds->possible[quad] & ~bounds->certain[quad] & quad_writing(quad);
    if (!bytes_any((Bytes)doubt)) continue;
    for (Mask mask = 4 * quad; mask / 4 == (Mask)quad; mask++) {
      if (mask >= from && doubt[mask % 4]) return mask;
    }
  }
  return MASKS;
}

/* Makes the moves certain under the mask and all its supersets. */
static inline void bounds_raise(Bounds *bounds, Mask mask, Moves moves) {
  Quad raised = moves & (Quad)((mask % 4 & ~(Quad){0, 1, 2, 3}) == 0);
  for (Mask above = mask / 4; above < MASKS / 4; above = (above + 1) | mask / 4) {
    bounds->certain[above] |= raised;
  }
}

/* Makes only these moves possible under the mask and all its subsets. */
static inline void bounds_lower(Bounds *bounds, Mask mask, Moves moves) {
  Quad kept = moves | (Quad)(((Quad){0, 1, 2, 3} & ~mask) != 0);
  for (Mask below = mask / 4; below > 0; below = (below - 1) & mask / 4) {
    bounds->possible[below] &= kept;
  }
  bounds->possible[0] &= kept;
}
