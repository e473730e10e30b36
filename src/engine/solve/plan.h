/* In which orders can the letters of one board be written? */
#pragma once

#include "solve/reach.h"

enum { PLAN_UNREACHED = -1 };

typedef struct {
  /* For each part of the board that Bessie can build, a square that she can fill last. */
  int8_t last_square[MASKS];
  /* The whole board if she can build it; else a largest part that leaves the game going. */
  Mask fullest;
  int most_letters; /* of any part that she can build, even one that ends the game */
} Plan;

/* `from` is what she has written so far, and must be a part of `target`. */
void plan_make(Plan *plan, const Reach *reach, Board from, Board target);
