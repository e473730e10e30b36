#pragma once

#include "walk/walk.h"

/* walk_find for any maze: pick an order for the letters, then go to the nearest paper for each. */
bool walk_find_in_legs(Walk *walk, const Maze *maze, State from, Board target);
