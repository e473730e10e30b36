/* New mazes: a floor plan, with papers as gates and prizes, adjusted until the answer is in range.
 */
#pragma once

#include "maze.h"

typedef struct {
  int size; /* from CONTEST_MIN_SIZE to MAZE_MAX_SIZE */
  uint32_t seed;
  int min_count;
  int max_count;
} Request;

typedef enum { GENERATE_OUT_OF_MEMORY = -1, GENERATE_GAVE_UP, GENERATE_DONE } GenerateResult;

/* The effort is bounded by a number of tries, not by a clock. Close the maze whatever the result.
 */
GenerateResult generate_maze(Maze *maze, Request request);
