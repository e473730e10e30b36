/* What the C tests share: a heap that fails on demand, and seeded mazes. */
#pragma once

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include "maze.h"
#include "read/text.h"

typedef struct {
  int taken;   /* requests so far */
  int live;    /* blocks not yet released */
  int fail_at; /* the request that is refused, counted from 1; 0 for none */
} HeapLog;

extern _Thread_local HeapLog heap_log;

typedef struct {
  int size;
  int wall_percent;
  int paper_percent;
  bool bordered;
} Recipe;

Maze random_maze(Recipe recipe, uint64_t seed);

/* Twelve gates of two squares each into one great field of pillars, with the Ms at its far end. */
Maze gated_maze(int size);

/* In the contest's form. It is valid until the next call. */
Text maze_text(const Maze *maze);

int run_public_tests(void);
int run_board_tests(void);
int run_read_tests(void);
int run_solve_tests(void);
int run_memory_tests(void);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);
