/* Takes the cells into a maze, from its top row down, and checks that it is whole and alone. */
#pragma once

#include "read/run.h"

/* Starts the maze and the report afresh. The size is at least 1. Close the maze either way. */
bool rows_read(Maze *maze, Source source, const Run *top, int size, Report *report);
