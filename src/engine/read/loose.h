/* Reads a maze as people paste it, and checks that it is whole. */
#pragma once

#include "maze.h"
#include "read/text.h"

/* Reports a fault and returns false unless the text holds one whole maze. Close it either way. */
bool loose_read(Maze *maze, Text text, Report *report);
