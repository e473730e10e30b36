#include "solve/flood.h"

#include "util/heap.h"

static const Bits WEST_EDGE = UINT64_MAX / 0xFF; /* the lowest bit of every byte */
static const Bits EAST_EDGE = UINT64_MAX / 0xFF << (TILE_SIDE - 1);
enum { LAST_COLUMN = TILE_SIDE - 1, LAST_ROW = TILE_SIDE * (TILE_SIDE - 1) };

bool flood_open(Flood *flood, const Tiles *tiles) {
  *flood = (Flood){
      .tiles = tiles,
      .patches = heap_take(sizeof(Patch) * tiles->count),
      .pending = heap_take(sizeof(int) * tiles->count),
      .last_wet = tiles->count - 1,
  };
  return flood->patches && flood->pending;
}

void flood_close(Flood *flood) {
  heap_release(flood->patches);
  heap_release(flood->pending);
  heap_release(flood->hall);
}

/* Without branches: whether a corridor leads on is more than a processor can predict. */
static inline void freshen(Flood *flood, int at, Bits cells) {
  Patch *patch = &flood->patches[at];
  flood->pending[flood->pending_count] = at;
  flood->pending_count += (cells != 0) & (patch->fresh == 0);
  patch->fresh |= cells;
}

static inline void touch(Flood *flood, int at, Bits cells) {
  cells &= flood->patches[at].dry;
  flood->patches[at].dry ^= cells;
  freshen(flood, at, cells);
}

static inline int take_pending(Flood *flood) {
  int at = flood->pending[--flood->pending_count];
  if (at < flood->first_wet) flood->first_wet = at;
  if (at > flood->last_wet) flood->last_wet = at;
  return at;
}

static inline Bits wet_cells(const Flood *flood, int at) {
  return flood->tiles->ground[at] & ~flood->patches[at].dry;
}

void flood_reset(Flood *flood, int tile, Bits cell) {
  while (flood->pending_count > 0) take_pending(flood);
  Patch *patches = flood->patches;
  const Bits *ground = flood->tiles->ground;
  for (int at = flood->first_wet, last = flood->last_wet; at <= last; at++)
    patches[at] = (Patch){.dry = ground[at]};
  flood->first_wet = flood->last_wet = tile;
  flood->visits = 0;
  flood->in_hall = false;
  touch(flood, tile, cell);
}

void flood_unlock(Flood *flood, int square) {
  for (int at = flood->first_wet; at <= flood->last_wet; at++) {
    Bits wet = wet_cells(flood, at);
    if (wet) freshen(flood, at, wet & flood->tiles->tiles[at].papers[square]);
  }
}

Bits *flood_save(const Flood *flood) {
  Bits *saved = heap_take(sizeof(Bits) * flood->tiles->count);
  for (int at = 0; saved && at < flood->tiles->count; at++) saved[at] = wet_cells(flood, at);
  return saved;
}

void flood_merge(Flood *flood, const Bits *saved) {
  for (int at = 0; at < flood->tiles->count; at++) touch(flood, at, saved[at]);
}

/* The hall is flooded already, so only its rim is fresh. */
static inline void enter_hall(Flood *flood) {
  for (int at = 0; at < flood->tiles->count; at++) {
    if (!flood->hall[at]) continue;
    flood->patches[at].dry &= ~(flood->hall[at] & flood->tiles->tiles[at].floor);
    touch(flood, at, flood->hall[at]);
  }
  flood->first_wet = 0;
  flood->last_wet = flood->tiles->count - 1;
  flood->in_hall = true;
}

/*
 * Every cell of a tile takes one step in each direction at once:
 *
 *   . . . .      . x . .      A shift by 8 is a step north or south. A shift by 1
 *   . x . .  ->  x x x .      is a step east or west, once the cells that would wrap
 *   . . . x      . x x x      around into the next row are taken out.
 */
static inline Bits widen(Bits cells) {
  return cells | cells << TILE_SIDE | cells >> TILE_SIDE | (cells & ~EAST_EDGE) << 1 |
         (cells & ~WEST_EDGE) >> 1;
}

static inline Bits fill(Bits inside, Bits open) {
  for (;;) {
    Bits near = widen(widen(inside) & open) & open;
    inside = widen(widen(near) & open) & open;
    if (inside == near) return inside;
  }
}

static inline Bits open_cells(const Tile *tile, Mask filled) {
  Bits open = tile->floor;
  for (; filled; filled &= filled - 1) open |= tile->papers[__builtin_ctz(filled)];
  return open;
}

static Moves moves_among(const Tile *tile, Bits cells, Moves watched) {
  Moves found = 0;
  for (Moves left = tile->moves & watched; left; left &= left - 1) {
    int move = __builtin_ctz(left);
    found |= (Moves)((tile_papers_with(tile, move) & cells) != 0) << move;
  }
  return found;
}

Moves flood_run(Flood *shared, Mask filled, Moves watched, Moves wanted) {
  Flood flood = *shared; /* a local copy stays in registers */
  const Tile *tiles = flood.tiles->tiles;
  int stride = flood.tiles->stride;
  Moves found = 0;
  for (; !flood_is_complete(&flood) && wanted & ~found; flood.visits++) {
    int at = take_pending(&flood);
    Patch patch = flood.patches[at];
    Bits open = open_cells(&tiles[at], filled) & (patch.dry | patch.fresh);
    Bits inside = fill(patch.fresh & open, open);
    Bits touched = widen(inside) | patch.fresh;
    flood.patches[at] = (Patch){.dry = patch.dry & ~touched};
    found |= moves_among(&tiles[at], touched, watched & ~found);
    if (flood.hall && !flood.in_hall && flood.hall[at] & inside & tiles[at].floor)
      enter_hall(&flood);
    touch(&flood, at - stride, inside << LAST_ROW);
    touch(&flood, at - 1, (inside & WEST_EDGE) << LAST_COLUMN);
    touch(&flood, at + 1, (inside & EAST_EDGE) >> LAST_COLUMN);
    touch(&flood, at + stride, inside >> LAST_ROW);
  }
  *shared = flood;
  return found;
}
