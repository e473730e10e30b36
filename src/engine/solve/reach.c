/*
 * Most masks need no flood. Filling a square only ever opens the maze, so one flood settles many:
 *
 *                   {a,b,c}            M11 found under {a}:
 *             {a,b}  {a,c}  {b,c}        it is in reach under {a,b}, {a,c} and {a,b,c} too.
 *              {a}    {b}    {c}       M11 not found under {b,c}:
 *                     { }                it is out of reach under {b}, {c} and { } too.
 *
 * So each mask keeps two bounds, certain <= in reach <= possible, and floods only while they
 * differ.
 */
#include "solve/reach.h"

#include "heap.h"
#include "solve/flood.h"

/* More than the 126 masks of which none contains another, and 26 MB on the largest maze. */
enum { MAX_SAVED = 192 };

/* What a costly flood saw, so that masks which contain its mask can go on from there. */
typedef struct {
  Mask mask;
  Bits *seen;
} Saved;

typedef struct {
  Tiles tiles;
  Flood flood;
  Moves certain[MASKS];
  Moves possible[MASKS];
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
    /* A later flood of a larger mask has this one in it already. */
    for (int j = 0; adds && j < merged_count; j++) adds = !contains(merged[j], saved->mask);
    if (!adds) continue;
    flood_merge(&survey->flood, saved->seen);
    merged[merged_count++] = saved->mask;
  }
}

static bool save(Survey *survey, Mask mask) {
  size_t bytes = sizeof(Bits) * survey->tiles.count;
  Bits *seen = heap_take(bytes);
  if (!seen) return false;
  survey->saved[survey->saved_count++] = (Saved){mask, memcpy(seen, survey->flood.seen, bytes)};
  return true;
}

/* `(part - 1) & whole` counts down through the subsets of `whole`. */
static void raise_supersets(Survey *survey, Mask mask, Moves found) {
  Mask empty = ALL_SQUARES & ~mask;
  for (Mask more = empty; more; more = (more - 1) & empty) survey->certain[mask | more] |= found;
  survey->certain[mask] |= found;
}

static void lower_subsets(Survey *survey, Mask mask) {
  Moves all = survey->certain[mask];
  for (Mask part = mask; part; part = (part - 1) & mask) survey->possible[part] &= all;
}

/* Floods until the mask's bounds agree on the `relevant` moves. False when memory runs out. */
static bool settle(Survey *survey, Mask mask, Moves relevant) {
  Moves doubtful = survey->possible[mask] & ~survey->certain[mask];
  if (!(doubtful & relevant)) return true;

  flood_reset(&survey->flood);
  resume_saved(survey, mask);
  int resumed = survey->flood.pending_count;
  FloodResult result = flood_run(&survey->flood, mask, doubtful, doubtful & relevant);
  if (result.found) raise_supersets(survey, mask, result.found);
  if (result.complete) lower_subsets(survey, mask);
  if (result.complete) survey->possible[mask] = survey->certain[mask];

  /* Resuming costs a pass over the tiles, so a shorter flood is cheaper to do again. */
  bool costly = result.visits - resumed > survey->tiles.count / 2;
  return !costly || survey->saved_count == MAX_SAVED || save(survey, mask);
}

static bool settle_all(Survey *survey) {
  Moves every_move = survey->tiles.moves;
  for (Mask mask = 0; mask < MASKS; mask++) {
    survey->certain[mask] = 0;
    survey->possible[mask] = every_move;
  }
  /* The empty mask raises every other. A mask with one empty square lowers half of them. */
  bool ok = settle(survey, 0, every_move);
  for (int square = 0; ok && square < SQUARES; square++) {
    ok = settle(survey, ALL_SQUARES & ~(1U << square), every_move);
  }
  for (Mask mask = 1; ok && mask < MASKS; mask++) ok = settle(survey, mask, ~moves_on(mask));
  return ok;
}

bool reach_find(Reach *reach, const Maze *maze) {
  Survey survey;
  survey.flood = (Flood){0};
  survey.saved_count = 0;
  bool ok = tiles_open(&survey.tiles, maze) && flood_open(&survey.flood, &survey.tiles) &&
            settle_all(&survey);
  for (Mask mask = 0; ok && mask < MASKS; mask++) {
    reach->moves[mask] = survey.certain[mask] & ~moves_on(mask);
  }
  for (int i = 0; i < survey.saved_count; i++) heap_release(survey.saved[i].seen);
  flood_close(&survey.flood);
  tiles_close(&survey.tiles);
  return ok;
}
