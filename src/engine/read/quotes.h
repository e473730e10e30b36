/* Tells a few of a maze's own rows, quoted beside it, from a second maze. */
#pragma once

#include "read/find.h"

/* As find_top, but it passes over quotes of the maze. */
Top find_top_past_quotes(const Source *source, const Maze *maze, Token previous);
