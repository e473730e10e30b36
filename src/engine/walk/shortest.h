#pragma once

#include "walk/walk.h"

/* walk_find for a maze small enough to hold 512 states for each cell. */
bool walk_find_shortest(Walk *walk, const Maze *maze, State from, Board target);
