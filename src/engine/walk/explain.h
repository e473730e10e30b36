/* Why no game ends on a given board. */
#pragma once

#include "maze.h"

/* In the order in which they are tried. */
typedef enum {
  REASON_NONE,
  REASON_NO_LINE,
  REASON_WINS_EARLIER,
  REASON_MISSING_PAPER,
  REASON_BLOCKED,
} Reason;

/* What a place has to do with a blocked board. One place can have several marks. */
enum { MARK_REGION = 1, MARK_OBSTACLE = 2, MARK_NEEDED = 4 };

typedef struct {
  Reason reason;
  Moves missing;    /* letters for which the maze has no paper */
  Board fullest;    /* if blocked: the most of the board that can be built with the game still on */
  Moves walled_off; /* if blocked: letters whose papers are all sealed off by walls */
  Moves too_soon; /* if blocked: letters in reach of `fullest`, each of which would end the game */
  uint8_t *marks; /* if blocked: for each place */
} Explanation;

/* False when memory runs out; close the explanation either way. */
bool explain_board(Explanation *explanation, const Maze *maze, Board target);

void explanation_close(Explanation *explanation);
