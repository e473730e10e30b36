/*
 * How much work each search does on a maze, without running it. Once Bessie holds an unfinished
 * board she can carry it anywhere in its region, so the states are those boards times those places.
 */
#pragma once

#include "maze.h"

typedef struct {
  int64_t cell_states;  /* (cell, board) pairs, as in a search that walks cell by cell */
  int64_t node_states;  /* (node, board) pairs, as in search.h */
  int64_t search_steps; /* of search.h, from start to end */
  int64_t boards;       /* unfinished ones: the solver's states */
} Census;

/* For mazes up to CONTEST_MAX_SIZE. False when memory runs out. */
bool census_take(Census *census, const Maze *maze);

/* Lists the unfinished boards that she can hold at a place. Returns how many, or -1 for memory. */
int census_boards_at(Board boards[BOARDS], const Maze *maze, int place);
