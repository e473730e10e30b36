#include "solve/flood.h"

#include "heap.h"

static const Bits WEST_EDGE = UINT64_MAX / 0xFF; /* the lowest bit of every byte */
static const Bits EAST_EDGE = UINT64_MAX / 0xFF << (TILE_SIDE - 1);
enum { LAST_COLUMN = TILE_SIDE - 1, LAST_ROW = TILE_SIDE * (TILE_SIDE - 1) };

bool flood_open(Flood *flood, const Tiles *tiles) {
  *flood = (Flood){
      .tiles = tiles,
      .seen = heap_take_zeroed(sizeof(Bits) * tiles->count),
      .pending = heap_take(sizeof(int) * tiles->count),
      .is_pending = heap_take_zeroed(sizeof(bool) * tiles->count),
  };
  return flood->seen && flood->pending && flood->is_pending;
}

void flood_close(Flood *flood) {
  heap_release(flood->seen);
  heap_release(flood->pending);
  heap_release(flood->is_pending);
}

/* Without branches: whether a corridor leads on is more than a processor can predict. */
static inline void touch(Flood *flood, int at, Bits cells) {
  Bits fresh = cells & flood->tiles->ground[at] & ~flood->seen[at];
  flood->seen[at] |= fresh;
  bool wakes = (fresh != 0) & !flood->is_pending[at];
  flood->is_pending[at] |= wakes;
  flood->pending[flood->pending_count] = at;
  flood->pending_count += wakes;
}

static inline int take_pending(Flood *flood) {
  int at = flood->pending[--flood->pending_count];
  flood->is_pending[at] = false;
  if (at < flood->first_seen) flood->first_seen = at;
  if (at > flood->last_seen) flood->last_seen = at;
  return at;
}

void flood_reset(Flood *flood) {
  while (flood->pending_count > 0) take_pending(flood);
  size_t used = flood->last_seen - flood->first_seen + 1;
  memset(flood->seen + flood->first_seen, 0, sizeof(Bits) * used);
  flood->first_seen = flood->last_seen = flood->tiles->start_tile;
  touch(flood, flood->tiles->start_tile, flood->tiles->start_cell);
}

void flood_merge(Flood *flood, const Bits *seen) {
  for (int at = 0; at < flood->tiles->count; at++) touch(flood, at, seen[at]);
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

static inline Bits open_cells(const Tile *tile, const Bits is_filled[SQUARES]) {
  Bits open = tile->floor;
  for (int square = 0; square < SQUARES; square++) open |= tile->papers[square] & is_filled[square];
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

FloodResult flood_run(Flood *shared, Mask filled, Moves watched, Moves wanted) {
  Tiles tiles = *shared->tiles;
  Flood flood = *shared; /* local copies stay in registers */
  flood.tiles = &tiles;
  Bits is_filled[SQUARES];
  for (int square = 0; square < SQUARES; square++)
    is_filled[square] = -(Bits)(filled >> square & 1);

  FloodResult result = {0};
  for (; flood.pending_count > 0 && wanted & ~result.found; result.visits++) {
    int at = take_pending(&flood);
    const Tile *tile = &tiles.tiles[at];
    Bits open = open_cells(tile, is_filled);
    Bits inside = fill(flood.seen[at] & open, open);
    flood.seen[at] |= widen(inside);
    result.found |= moves_among(tile, flood.seen[at], watched & ~result.found);
    touch(&flood, at - tiles.stride, inside << LAST_ROW);
    touch(&flood, at - 1, (inside & WEST_EDGE) << LAST_COLUMN);
    touch(&flood, at + 1, (inside & EAST_EDGE) >> LAST_COLUMN);
    touch(&flood, at + tiles.stride, inside >> LAST_ROW);
  }
  result.complete = flood.pending_count == 0;
  flood.tiles = shared->tiles;
  *shared = flood;
  return result;
}
