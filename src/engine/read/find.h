/* Finds where a maze begins in a text. */
#pragma once

#include "read/run.h"

typedef struct {
  Run row;
  int width;          /* the size that the rows themselves suggest */
  int comment_hashes; /* the #s left over at the start of the row, if the next one has them too */
  bool is_maze;
} Top;

/* The first text after the token that looks like a maze; failing that, the first row, if any. */
Top find_top(const Source *source, Token previous);
