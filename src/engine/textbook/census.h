/*
 * How much work each search does on a maze, without running it. Once Bessie holds an unfinished
 * board she can carry it anywhere in its region, so the states are those boards times those places.
 */
#pragma once

#include "maze.h"

/* For mazes up to CONTEST_MAX_SIZE. False when memory runs out. */
bool census_take(mtt_census *census, const Maze *maze);

/* Lists the unfinished boards that she can hold at a place. Returns how many, or -1 for memory. */
int census_boards_at(Board boards[BOARDS], const Maze *maze, int place);
