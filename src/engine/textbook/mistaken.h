/*
 * A student's cell-by-cell search, with a switch for each known mistake. With every switch off it
 * is correct. The solver uses none of this.
 */
#pragma once

#include "maze.h"

typedef enum {
  ORDER_RECURSIVE,
  ORDER_STACK, /* an explicit stack, whose states are checked as they are pushed */
  ORDER_QUEUE,
} Traversal;

/* What keeps the search from going on for ever. */
typedef enum {
  GUARD_STATE,         /* each (cell, board) once: the right one */
  GUARD_STATE_HEADING, /* each (cell, board, direction) once */
  GUARD_CELL_VISITS,   /* each cell at most `cap` times in all */
  GUARD_PATH_VISITS,   /* each cell at most `cap` times on one path */
} Guard;

enum {
  QUIRK_SHARED_BOARD = 1 << 0,
  QUIRK_OVERWRITES = 1 << 1,
  QUIRK_PLAYS_ON = 1 << 2,
  QUIRK_CENTRE_M = 1 << 3,
  QUIRK_COUNTS_ARRIVALS = 1 << 4,
  QUIRK_NO_TURNING_BACK = 1 << 5,
  /* Harmless alone, but they change what the others do. The usual order is write, guard, test. */
  QUIRK_GUARD_BEFORE_WRITE = 1 << 6,
  QUIRK_GUARD_AFTER_TEST = 1 << 7,
};

/* Only 32-bit numbers, so that JavaScript can write it as an array. */
typedef struct {
  int32_t traversal;
  int32_t directions[DIRECTIONS]; /* in the order tried */
  int32_t guard;
  int32_t cap;
  int32_t max_depth; /* 0 for none */
  int32_t quirks;
  int32_t missed_spellings; /* one bit for each of BOARD_SPELLINGS */
} Habits;

/* A state that got past the guard. */
typedef struct {
  int32_t place;
  int32_t board;
  int32_t parent;  /* an index into the trail, or -1 */
  int32_t counted; /* whether it added one to the answer */
} Footprint;

enum { TRAIL_LIMIT = 1 << 15, MISTAKEN_GAVE_UP = -2, MISTAKEN_OUT_OF_MEMORY = -1 };

typedef struct {
  int32_t length; /* TRAIL_LIMIT when the search went further than was recorded */
  Footprint footprints[TRAIL_LIMIT];
} Trail;

/*
 * Returns what such a program prints, for a maze up to CONTEST_MAX_SIZE. GUARD_PATH_VISITS takes
 * exponential time, so it gives up when the trail is full.
 */
int mistaken_run(Trail *trail, const Maze *maze, const Habits *habits);
