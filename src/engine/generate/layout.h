/* A floor plan: rooms, and winding corridors that join every part of it. */
#pragma once

#include "generate/random.h"
#include "maze.h"

/* Carves a maze of solid wall, and sets its start. False when memory runs out. */
bool layout_carve(Maze *maze, Random *random);

/* The cells that an inner maze needs on each side: a corridor and the border. */
enum { LAYOUT_SURROUND = 2 };

/*
 * Takes the papers out of a carved maze, and sets a smaller one in its middle, start and all. One
 * door joins the two, so the answer is the inner maze's.
 */
void layout_surround(Maze *maze, const Maze *inner);
