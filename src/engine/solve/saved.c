#include "solve/saved.h"

#include "util/heap.h"

static bool contains(Mask mask, Mask part) { return (part & ~mask) == 0; }

/*
 * Masks that share no subset can still share a great hall, each through a gate of its own:
 *
 *           .-- a b --.
 *   start --+-- c d --+-- a million cells of floor
 *           '-- e f --'
 *
 * Floor is open under every mask. So flood it alone, once, from the middle of a costly flood. If
 * that is costly too it becomes the hall, which later floods take whole as soon as they touch it.
 */
static bool look_for_hall(Flood *flood, const Bits *wet) {
  const Tile *tiles = flood->tiles->tiles;
  int at = (flood->first_wet + flood->last_wet) / 2;
  while (at <= flood->last_wet && !(wet[at] && wet[at] & tiles[at].floor)) at++;
  if (at > flood->last_wet) return true;

  Bits floor = wet[at] & tiles[at].floor;
  flood_reset(flood, at, (Bits)1 << __builtin_ctzll(floor));
  flood_run(flood, 0, 0, ~(Moves)0);
  if (!saved_is_worth(flood, 2 * flood->visits)) return true;
  flood->hall = flood_save(flood);
  return flood->hall != NULL;
}

bool saved_add(Saved *saved, Flood *flood, Mask mask) {
  if (saved->count == MAX_SAVED) return true;
  Bits *cells = flood_save(flood);
  if (!cells) return false;
  saved->masks[saved->count] = mask;
  saved->cells[saved->count++] = cells;
  return saved->count == 1 || flood->hall || look_for_hall(flood, cells);
}

void saved_resume(const Saved *saved, Flood *flood, Mask mask) {
  Mask merged[MAX_SAVED];
  int merged_count = 0;
  for (int i = saved->count - 1; i >= 0; i--) {
    bool adds = contains(mask, saved->masks[i]);
    /* A later flood under a larger mask has this one in it already. */
    for (int j = 0; adds && j < merged_count; j++) adds = !contains(merged[j], saved->masks[i]);
    if (!adds) continue;
    flood_merge(flood, saved->cells[i]);
    merged[merged_count++] = saved->masks[i];
  }
}

void saved_close(Saved *saved) {
  while (saved->count > 0) heap_release(saved->cells[--saved->count]);
}
