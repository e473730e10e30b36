/* Reads the contest's exact form, sixteen cells at a time. Clean input never needs more. */
#pragma once

#include "maze.h"
#include "read/text.h"

/*
 * At the first byte that departs from the form, reports MTT_ERROR_CONTEST_FORM and returns false.
 * Close the maze either way.
 */
bool exact_read(Maze *maze, Text text, Report *report);
