/* Floods a small maze under all 512 masks at once, for when most would need their own flood. */
#pragma once

#include "maze.h"
#include "solve/bounds.h"

/* One word has a bit for each row. In a much larger maze, floods would be quicker anyway. */
enum { SWEEP_MAX_SIZE = 31 };

/* Makes every touched move certain, under every mask. False when memory runs out. */
bool sweep_settle(Bounds *bounds, const Maze *maze);
