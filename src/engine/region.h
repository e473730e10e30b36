/* A plain breadth-first flood, cell by cell, for the jobs that need places or routes. */
#pragma once

#include "maze.h"

/* Values of `entered` besides 0, which means not reached. */
enum { REGION_SOURCE = 1, REGION_HEADING /* plus the direction of the step that came here */ };

/* The open cells that a flood reached, and the papers on their rim. */
typedef struct {
  const Maze *maze;
  uint8_t *entered; /* for each place */
  int *places;      /* nearest first */
  int count;
} Region;

/* False when memory runs out; the region can be closed either way. */
bool region_open(Region *region, const Maze *maze);

void region_close(Region *region);

/* Replaces the region by all that is in reach of `from` while only these squares are filled. */
void region_fill(Region *region, int from, Mask filled);

/* The three parts of region_fill, for a flood from several places. */
void region_clear(Region *region);
void region_add_source(Region *region, int place);
void region_grow(Region *region, Mask filled);

/* Whether Bessie can stand here without writing anything: reached, and not on the rim. */
static inline bool region_holds(const Region *region, int place, Mask filled) {
  return region->entered[place] && content_is_open(region->maze->contents[place], filled);
}

/* The place one step nearer to the source. */
static inline int region_step_back(const Region *region, int place) {
  int heading = region->entered[place] - REGION_HEADING;
  return maze_neighbour(region->maze, place, direction_reverse(heading));
}
