/* A floor plan: rooms, and winding corridors that join every part of it. */
#pragma once

#include "generate/random.h"
#include "maze.h"

/* Carves a maze of solid wall, and sets its start. False when memory runs out. */
bool layout_carve(Maze *maze, Random *random);
