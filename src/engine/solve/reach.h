/*
 * The solver's first half: which moves can Bessie make next?
 *
 * The obvious search tries every (cell, board) pair, millions of them. But each paper behind her
 * has a filled square and now acts as floor, so she can always walk back to the start. Her choice
 * of moves therefore depends only on which squares are filled: 512 cases, whatever the maze.
 */
#pragma once

#include "maze.h"

typedef struct {
  Moves moves[MASKS]; /* for each set of filled squares, the moves in reach on the other squares */
} Reach;

/* False when memory runs out. */
bool reach_find(Reach *reach, const Maze *maze);
