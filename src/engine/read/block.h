/*
 * Finds the maze in a text: the block of rows around the start.
 *
 * The longest run with BBB in it gives the width. Runs of about that width are rows, and rows on
 * lines that follow each other make a block. Whatever stands around that block is not the maze.
 */
#pragma once

#include "read/run.h"

typedef struct {
  Run first;
  int end; /* the offset after its last row */
  int runs;
  int cells;
  int width;        /* of most of its runs */
  int anchor_width; /* of the run by which rows are recognised */
  int second_maze;  /* the offset where another maze begins, or NOWHERE */
} Block;

/* False when nothing in the text looks like a maze. */
bool block_find(Block *block, Text text);

bool block_takes_as_row(const Block *block, const Run *run);
