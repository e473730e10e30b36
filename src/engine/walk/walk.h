/* Footsteps to one winning board. Unlike the count, these do depend on where Bessie stands. */
#pragma once

#include "maze.h"

typedef struct {
  int *places; /* from where she stands to the winning step */
  int length;  /* 0 when no game ends on the board */
  bool shortest;
} Walk;

/* `from` must be a state of a real game. False when memory runs out; close the walk either way. */
bool walk_find(Walk *walk, const Maze *maze, State from, Board target);

/* The same for a target that need not win. The walk ends at the step that completes it. */
bool walk_find_any(Walk *walk, const Maze *maze, State from, Board target);

void walk_close(Walk *walk);
