/* Floods under a mask only while its bounds leave one of its moves in doubt. Most never do. */
#include "solve/reach.h"

#include "solve/bounds.h"
#include "solve/saved.h"
#include "solve/sweep.h"

/* An ordinary maze is settled within this many floods. */
enum { FLOODS_BEFORE_SURVEY = 20 };

typedef struct {
  Tiles tiles;
  Flood flood;
  Bounds bounds;
  Saved saved;
  int floods;
} Inquiry;

/* Moves on filled squares write nothing, so they can stay in doubt. */
static Moves wanted_under(const Inquiry *inquiry, Mask mask) {
  return bounds_doubtful(&inquiry->bounds, mask) & ~moves_on(mask);
}

static void start_over(Inquiry *inquiry) {
  flood_reset(&inquiry->flood, inquiry->tiles.start_tile, inquiry->tiles.start_cell);
}

/*
 * A flood is the same whatever is done to the squares whose papers it never touched. Had it met
 * only papers of squares a and b, its result under {a,c} holds from {a} up to {a,c,d,e,f,g,h,i}.
 */
static void flood_and_learn(Inquiry *inquiry, Mask mask, Moves wanted) {
  Bounds *bounds = &inquiry->bounds;
  Moves found = flood_run(&inquiry->flood, mask, bounds_doubtful(bounds, mask), wanted);
  Moves touched = found | bounds_certain(bounds, mask);
  Mask met = board_filled(touched);
  if (found) bounds_raise(bounds, mask & met, found);
  if (flood_is_complete(&inquiry->flood))
    bounds_lower(bounds, mask | (ALL_SQUARES & ~met), touched);
  inquiry->floods++;
}

/* The highest square whose filling gives a mask in doubt, or -1. */
static int next_square(const Inquiry *inquiry, Mask mask) {
  int square = SQUARES - 1;
  while (square >= 0 && !wanted_under(inquiry, mask | 1U << square)) square--;
  return square;
}

/*
 * A short flood goes on to climb: it fills one more square and continues from where it stopped,
 * which costs only the new cells. From {a} to {a,i} to {a,h,i} settles three masks for the price
 * of one. False when memory runs out.
 */
static bool settle(Inquiry *inquiry, Mask mask) {
  Flood *flood = &inquiry->flood;
  start_over(inquiry);
  saved_resume(&inquiry->saved, flood, mask);
  int resumed = flood->pending_count;
  for (;;) {
    flood_and_learn(inquiry, mask, wanted_under(inquiry, mask));
    if (saved_is_worth(flood, flood->visits - resumed))
      return saved_add(&inquiry->saved, flood, mask);
    int square = saved_is_worth(flood, 2 * resumed) ? -1 : next_square(inquiry, mask);
    if (square < 0) return true;
    mask |= 1U << square;
    flood_unlock(flood, square);
  }
}

/* Floods with only this square empty. Returns its own moves that are out of reach even so. */
static Moves look_from_above(Inquiry *inquiry, int square, Moves relevant) {
  Mask mask = ALL_SQUARES & ~(1U << square);
  Moves doubtful = bounds_doubtful(&inquiry->bounds, mask) & relevant;
  if (doubtful) {
    start_over(inquiry);
    flood_and_learn(inquiry, mask, doubtful);
  }
  return ~bounds_certain(&inquiry->bounds, mask) & moves_on(1U << square);
}

/*
 * A move that is shut in behind papers of square a is ruled out for all 256 masks without a by a
 * single flood. If a is its own square it can never be made, so those squares go first.
 */
static void survey(Inquiry *inquiry) {
  Moves relevant = inquiry->tiles.moves;
  for (int square = 0; square < SQUARES; square++) {
    if (wanted_under(inquiry, ALL_SQUARES & ~(1U << square)))
      relevant &= ~look_from_above(inquiry, square, relevant);
  }
  for (int square = 0; square < SQUARES; square++) look_from_above(inquiry, square, relevant);
}

/* Sweeping a small maze costs about as much as a hundred floods, which this much doubt needs. */
static bool is_worth_sweeping(const Inquiry *inquiry, const Maze *maze) {
  if (maze->size > SWEEP_MAX_SIZE) return false;
  int in_doubt = 0;
  for (Mask mask = 0; mask < MASKS; mask++) in_doubt += wanted_under(inquiry, mask) != 0;
  return in_doubt > MASKS * 2 / 3;
}

/* Subsets come before their supersets, so a long way is flooded only under its smallest masks. */
static bool settle_all(Inquiry *inquiry, const Maze *maze) {
  bounds_start(&inquiry->bounds, inquiry->tiles.moves);
  bool surveyed = false;
  for (Mask mask = 0; (mask = bounds_next_in_doubt(&inquiry->bounds, mask)) < MASKS; mask++) {
    if (!settle(inquiry, mask)) return false;
    bool is_hard = inquiry->floods > FLOODS_BEFORE_SURVEY || inquiry->saved.count > 0;
    if (surveyed || !is_hard) continue;
    if (is_worth_sweeping(inquiry, maze)) return sweep_settle(&inquiry->bounds, maze);
    survey(inquiry);
    surveyed = true;
  }
  return true;
}

bool reach_find(Reach *reach, const Maze *maze) {
  Inquiry inquiry; /* too large to clear as a whole */
  inquiry.flood = (Flood){0};
  inquiry.saved.count = inquiry.floods = 0;
  bool ok = tiles_open(&inquiry.tiles, maze) && flood_open(&inquiry.flood, &inquiry.tiles) &&
            settle_all(&inquiry, maze);
  for (int quad = 0; ok && quad < MASKS / 4; quad++) {
    Quad moves = inquiry.bounds.certain[quad] & quad_writing(quad);
    memcpy(&reach->moves[4 * quad], &moves, sizeof moves);
  }
  saved_close(&inquiry.saved);
  flood_close(&inquiry.flood);
  tiles_close(&inquiry.tiles);
  return ok;
}
