/* Floods the start's region a tile at a time, to learn which moves it touches. */
#pragma once

#include "solve/tiles.h"

typedef struct {
  const Tiles *tiles;
  Bits *seen;       /* for each tile, the region and its rim so far */
  int *pending;     /* tiles in which the region may grow */
  bool *is_pending; /* for each tile */
  int pending_count;
  int first_seen; /* `seen` is empty outside these two tiles */
  int last_seen;
} Flood;

typedef struct {
  Moves found;
  bool complete; /* the whole region was flooded, so what it did not find is out of reach */
  int visits;    /* to tiles: a measure of the work */
} FloodResult;

/* False when memory runs out; the flood can be closed either way. */
bool flood_open(Flood *flood, const Tiles *tiles);

void flood_close(Flood *flood);

/* Goes back to the start cell alone. */
void flood_reset(Flood *flood);

/* Adds the `seen` of an earlier flood, which must have had no other squares filled. */
void flood_merge(Flood *flood, const Bits *seen);

/* Looks for the `watched` moves, and stops as soon as it has all the `wanted` ones among them. */
FloodResult flood_run(Flood *flood, Mask filled, Moves watched, Moves wanted);
