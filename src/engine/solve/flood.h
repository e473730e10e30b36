/* Floods the start's region a tile at a time, to learn which moves it touches. */
#pragma once

#include "solve/tiles.h"

/* How far the flood has come in one tile. */
typedef struct {
  Bits dry;   /* the ground that it has not touched */
  Bits fresh; /* touched, but not yet flooded from */
} Patch;

typedef struct {
  const Tiles *tiles;
  Patch *patches;
  int *pending; /* the tiles with fresh cells */
  int pending_count;
  int first_wet; /* outside these two tiles, all is dry or pending */
  int last_wet;
  int visits; /* to tiles since the last reset: a measure of the work */
  Bits *hall; /* a saved stretch of floor with its rim, or NULL; see saved.c */
  bool in_hall;
} Flood;

/* False when memory runs out; the flood can be closed either way. */
bool flood_open(Flood *flood, const Tiles *tiles);

void flood_close(Flood *flood);

/* Goes back to a single cell of one tile. */
void flood_reset(Flood *flood, int tile, Bits cell);

/* Lets the flood go on through the papers of one more square. */
void flood_unlock(Flood *flood, int square);

/* The cells touched so far, for each tile; NULL when memory runs out. The caller releases it. */
Bits *flood_save(const Flood *flood);

/* Adds a saved flood, which must have had no other squares filled. */
void flood_merge(Flood *flood, const Bits *saved);

/* Returns the `watched` moves that it touches. It stops early once it has all the `wanted` ones. */
Moves flood_run(Flood *shared, Mask filled, Moves watched, Moves wanted);

/* Whether the whole region is flooded, so that what it has not touched is out of reach. */
static inline bool flood_is_complete(const Flood *flood) { return flood->pending_count == 0; }
