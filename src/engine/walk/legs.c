#include "walk/legs.h"

#include "region.h"
#include "solve/plan.h"
#include "util/heap.h"

static bool lengthen(Walk *walk, int steps) {
  int *places = heap_take(sizeof(int) * (walk->length + steps));
  if (!places) return false;
  if (walk->places) memcpy(places, walk->places, sizeof(int) * walk->length);
  heap_release(walk->places);
  walk->places = places;
  walk->length += steps;
  return true;
}

/* The plan vouches that a paper with this move is in reach. */
static bool add_leg(Walk *walk, Region *region, Mask filled, int move) {
  int from = walk->places[walk->length - 1];
  region_fill(region, from, filled);
  const int *paper = region->places;
  while (region->maze->contents[*paper] != move) paper++;

  int steps = 0;
  for (int place = *paper; place != from; place = region_step_back(region, place)) steps++;
  if (!lengthen(walk, steps)) return false;
  int *end = walk->places + walk->length;
  for (int place = *paper; place != from; place = region_step_back(region, place)) *--end = place;
  return true;
}

static bool follow_plan(Walk *walk, Region *region, const Plan *plan, State from, Board target) {
  Mask stages[SQUARES + 1] = {plan->fullest};
  int stage = 0;
  for (; stages[stage] != board_filled(from.board); stage++) {
    stages[stage + 1] = stages[stage] & ~(1U << plan->last_square[stages[stage]]);
  }
  bool ok = lengthen(walk, 1);
  if (ok) walk->places[0] = from.place;
  for (; ok && stage > 0; stage--) {
    Board letter = board_part(target, stages[stage - 1] & ~stages[stage]);
    ok = add_leg(walk, region, stages[stage], __builtin_ctz(letter));
  }
  return ok;
}

bool walk_find_in_legs(Walk *walk, const Maze *maze, State from, Board target) {
  Reach reach;
  if (!reach_find(&reach, maze)) return false;
  Plan plan;
  plan_make(&plan, &reach, from.board, target);
  if (plan.fullest != board_filled(target)) return true;

  Region region;
  bool ok = region_open(&region, maze) && follow_plan(walk, &region, &plan, from, target);
  region_close(&region);
  return ok;
}
