#include "walk/explain.h"

#include "region.h"
#include "solve/plan.h"
#include "util/heap.h"

static bool can_be_first_win(Board board) {
  for (Moves left = board; left; left &= left - 1) {
    if (!board_wins(board & ~(1U << __builtin_ctz(left)))) return true;
  }
  return false;
}

static Moves moves_offered(const Maze *maze) {
  Moves moves = 0;
  for (int place = 0; place < maze->places; place++) moves |= 1U << maze->cells[place];
  return moves & moves_on(ALL_SQUARES);
}

/* With every square filled, only walls stop her. */
static Moves moves_connected(Region *region) {
  const Maze *maze = region->maze;
  region_fill(region, maze->start, ALL_SQUARES);
  Moves moves = 0;
  for (int i = 0; i < region->count; i++) moves |= 1U << maze->cells[region->places[i]];
  return moves;
}

/* Marks her region, and leaves it and its rim entered but unlisted: a barrier to the next flood. */
static void mark_region(uint8_t *marks, Region *region, Mask filled) {
  region_fill(region, region->maze->start, filled);
  for (int i = 0; i < region->count; i++) {
    int place = region->places[i];
    if (region_holds(region, place, filled)) marks[place] |= MARK_REGION;
  }
  region->count = 0;
}

/* Floods back from the papers she needs. What stops that flood is what stands in her way. */
static void mark_obstacles(Explanation *explanation, Region *region, Moves needed) {
  enum { BEYOND = 8 };
  const Maze *maze = region->maze;
  uint8_t *marks = explanation->marks;
  for (int place = 0; place < maze->places; place++) {
    if (!(needed >> maze->cells[place] & 1)) continue;
    marks[place] |= MARK_NEEDED | (region->entered[place] ? MARK_OBSTACLE : 0);
    region_add_source(region, place);
  }
  region_grow(region, ALL_SQUARES);
  for (int i = 0; i < region->count; i++) marks[region->places[i]] |= BEYOND;
  for (int i = 0; i < region->count; i++) {
    for (int direction = 0; direction < DIRECTIONS; direction++) {
      int next = maze_neighbour(maze, region->places[i], direction);
      bool stops = explanation->walled_off ? maze->cells[next] == CELL_WALL
                                           : region->entered[next] && !(marks[next] & BEYOND);
      if (stops) marks[next] |= MARK_OBSTACLE;
    }
  }
  for (int i = 0; i < region->count; i++) marks[region->places[i]] &= (uint8_t)~BEYOND;
}

static bool explain_blocked(Explanation *explanation, const Maze *maze, Board target) {
  Region region;
  explanation->marks = heap_take_zeroed(maze->places);
  bool ok = region_open(&region, maze) && explanation->marks;
  if (ok) {
    explanation->walled_off = target & ~moves_connected(&region);
    mark_region(explanation->marks, &region, board_filled(explanation->fullest));
    Moves unwritten = target & ~explanation->fullest;
    mark_obstacles(explanation, &region,
                   explanation->walled_off ? explanation->walled_off : unwritten);
  }
  region_close(&region);
  return ok;
}

static Reason reason_without_search(Board target, Moves missing) {
  if (!board_wins(target)) return REASON_NO_LINE;
  if (!can_be_first_win(target)) return REASON_WINS_EARLIER;
  return missing ? REASON_MISSING_PAPER : REASON_NONE;
}

bool explain_board(Explanation *explanation, const Maze *maze, Board target) {
  Moves missing = target & ~moves_offered(maze);
  *explanation =
      (Explanation){.reason = reason_without_search(target, missing), .missing = missing};
  if (explanation->reason != REASON_NONE) return true;

  Reach reach;
  if (!reach_find(&reach, maze)) return false;
  Plan plan;
  plan_make(&plan, &reach, 0, target);
  if (plan.fullest == board_filled(target)) return true;

  explanation->reason = REASON_BLOCKED;
  explanation->fullest = board_part(target, plan.fullest);
  explanation->too_soon = reach.moves[plan.fullest] & target;
  return explain_blocked(explanation, maze, target);
}

void explanation_close(Explanation *explanation) {
  heap_release(explanation->marks);
  explanation->marks = NULL;
}
