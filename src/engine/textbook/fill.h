/* Flood fill as a student first writes it. It marks cells, not states, and so misses wins. */
#pragma once

#include "maze.h"

/* For mazes up to CONTEST_MAX_SIZE. Returns the number of visits. */
int fill_run(mtt_visit visits[MTT_CONTEST_MAX_CELLS], const Maze *maze);
