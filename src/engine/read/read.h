/* Text to maze. What passes here cannot trouble the rest of the engine. */
#pragma once

#include "maze.h"
#include "read/text.h"

/*
 * On success the caller owns the maze. Otherwise there is none, and the report holds the fault.
 * Strict reading accepts only what the contest allows.
 */
bool maze_read(Maze *maze, Text text, bool strict, Report *report);
