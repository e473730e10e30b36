/* Floods that were costly enough to keep, so that no later mask has to repeat their work. */
#pragma once

#include "solve/flood.h"

/* More than the 126 masks of which none contains another, and 26 MB on the largest maze. */
enum { MAX_SAVED = 192 };

typedef struct {
  Mask masks[MAX_SAVED];
  Bits *cells[MAX_SAVED];
  int count;
} Saved;

/* Resuming costs a visit to each tile, so it pays only for a flood that made many more. */
static inline bool saved_is_worth(const Flood *flood, int visits) {
  enum { FEW_VISITS = 64 };
  return visits > FEW_VISITS && visits > flood->tiles->count / 2;
}

/* Keeps the flood, and leaves it in need of a reset. False when memory runs out. */
bool saved_add(Saved *saved, Flood *flood, Mask mask);

/* Adds to the flood all that was saved under subsets of the mask. */
void saved_resume(const Saved *saved, Flood *flood, Mask mask);

void saved_close(Saved *saved);
