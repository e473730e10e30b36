/* The breadth-first search by footsteps. Its other functions are in maze_tac_toe.h. */
#pragma once

#include "maze.h"

typedef struct mtt_discovery Discovery;

/* For mazes up to CONTEST_MAX_SIZE. NULL when memory runs out. */
Discovery *discovery_new(const Maze *maze);
