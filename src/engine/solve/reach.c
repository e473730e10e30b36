/* Floods under a mask only while its bounds leave one of its moves in doubt. Most never do. */
#include "solve/reach.h"

#include "heap.h"
#include "solve/bounds.h"
#include "solve/flood.h"

/* More than the 126 masks of which none contains another, and 26 MB on the largest maze. */
enum { MAX_SAVED = 192 };

/* Below this many visits, to flood again is quicker than to save. */
enum { WORTH_SAVING = 64 };

/* A costly flood, from which the masks that contain its mask can go on. */
typedef struct {
  Mask mask;
  Bits *cells;
} Saved;

typedef struct {
  Tiles tiles;
  Flood flood;
  Bounds bounds;
  Saved saved[MAX_SAVED];
  int saved_count;
} Survey;

static bool contains(Mask mask, Mask part) { return (part & ~mask) == 0; }

static void resume_saved(Survey *survey, Mask mask) {
  Mask merged[MAX_SAVED];
  int merged_count = 0;
  for (int i = survey->saved_count - 1; i >= 0; i--) {
    const Saved *saved = &survey->saved[i];
    bool adds = contains(mask, saved->mask);
    /* A later flood under a larger mask has this one in it already. */
    for (int j = 0; adds && j < merged_count; j++) adds = !contains(merged[j], saved->mask);
    if (!adds) continue;
    flood_merge(&survey->flood, saved->cells);
    merged[merged_count++] = saved->mask;
  }
}

/* Resuming costs a visit to each tile, so it only pays for a flood that made many more. */
static bool save_if_costly(Survey *survey, Mask mask, int visits) {
  bool costly = visits > survey->tiles.count / 2 && visits > WORTH_SAVING;
  if (!costly || survey->saved_count == MAX_SAVED) return true;
  Bits *cells = flood_save(&survey->flood);
  if (cells) survey->saved[survey->saved_count++] = (Saved){mask, cells};
  return cells != NULL;
}

/* Moves on filled squares write nothing, so they can stay in doubt. */
static Moves wanted_under(const Survey *survey, Mask mask) {
  return bounds_doubtful(&survey->bounds, mask) & ~moves_on(mask);
}

/*
 * A flood is the same whatever is done to the squares whose papers it never touched. Had it met
 * only papers of squares a and b, its result under {a,c} holds from {a} up to {a,c,d,e,f,g,h,i}.
 */
static void flood_and_learn(Survey *survey, Mask mask) {
  Bounds *bounds = &survey->bounds;
  Moves found =
      flood_run(&survey->flood, mask, bounds_doubtful(bounds, mask), wanted_under(survey, mask));
  Moves touched = found | bounds_certain(bounds, mask);
  Mask met = board_filled(touched);
  if (found) bounds_raise(bounds, mask & met, found);
  if (flood_is_complete(&survey->flood)) bounds_lower(bounds, mask | (ALL_SQUARES & ~met), touched);
}

/* The highest square whose filling gives a mask in doubt, or -1. */
static int next_square(const Survey *survey, Mask mask) {
  int square = SQUARES - 1;
  while (square >= 0 && !wanted_under(survey, mask | 1U << square)) square--;
  return square;
}

/*
 * A complete flood climbs: it fills one more square and goes on from where it stopped, which costs
 * only the new cells. If a move stays out of reach from {} through {i} and {h,i} up to all squares
 * but a, one flood has settled that move for 256 masks. False when memory runs out.
 */
static bool climb_from(Survey *survey, Mask mask) {
  Flood *flood = &survey->flood;
  flood_reset(flood);
  resume_saved(survey, mask);
  for (;;) {
    int before = flood->visits + flood->pending_count;
    flood_and_learn(survey, mask);
    if (!save_if_costly(survey, mask, flood->visits - before)) return false;
    int square = flood_is_complete(flood) ? next_square(survey, mask) : -1;
    if (square < 0) return true;
    mask |= 1U << square;
    flood_unlock(flood, square);
  }
}

bool reach_find(Reach *reach, const Maze *maze) {
  Survey survey;
  survey.flood = (Flood){0};
  survey.saved_count = 0;
  bool ok = tiles_open(&survey.tiles, maze) && flood_open(&survey.flood, &survey.tiles);
  bounds_start(&survey.bounds, survey.tiles.moves);
  for (Mask mask = 0; ok && mask < MASKS; mask++) {
    if (wanted_under(&survey, mask)) ok = climb_from(&survey, mask);
    reach->moves[mask] = bounds_certain(&survey.bounds, mask) & ~moves_on(mask);
  }
  for (int i = 0; i < survey.saved_count; i++) heap_release(survey.saved[i].cells);
  flood_close(&survey.flood);
  tiles_close(&survey.tiles);
  return ok;
}
