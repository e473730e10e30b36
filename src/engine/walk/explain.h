/* Why no game ends on a given board. */
#pragma once

#include "maze.h"

/* As mtt_maze_explain. False when memory runs out. */
bool explain_board(mtt_explanation *why, uint8_t *marks, const Maze *maze, Board target);

/* The same for a board that need not win: why no game ever holds it. */
bool explain_any_board(mtt_explanation *why, uint8_t *marks, const Maze *maze, Board target);
