/*
 * The textbook search over (node, board) states, in steps that a student can follow. Its other
 * functions are in maze_tac_toe.h.
 */
#pragma once

#include "textbook/graph.h"

typedef struct mtt_search Search;

/* For mazes up to CONTEST_MAX_SIZE. NULL when memory runs out. */
Search *search_new(const Maze *maze, bool breadth_first);

/* Takes up to `budget` steps. False when memory runs out. */
bool search_advance(Search *search, int budget, bool stop_at_new_win);
