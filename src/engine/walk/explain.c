#include "walk/explain.h"

#include "region.h"
#include "solve/plan.h"

#include <string.h>

typedef struct {
  const Maze *maze;
  mtt_explanation *why;
  uint8_t *marks; /* for each cell */
  Region hers;    /* where she can walk with the fullest board, and its rim */
  Region beyond;
} Blockage;

static void mark(Blockage *blockage, int place, int how) {
  const Maze *maze = blockage->maze;
  if (maze_contains(maze, place)) blockage->marks[maze_cell_of(maze, place)] |= (uint8_t)how;
}

static void mark_obstacle(Blockage *blockage, int place) {
  mark(blockage, place, MTT_MARK_OBSTACLE);
  blockage->why->obstacles |= 1U << blockage->maze->contents[place] & moves_on(ALL_SQUARES);
}

/*
 * Floods back from the papers with these moves, through every other paper, but not into her region
 * or its rim. What stops that flood stands in her way; a paper on the rim that leads nowhere is
 * never met.
 */
static void flood_back_from(Blockage *blockage, Moves moves) {
  const Maze *maze = blockage->maze;
  Region *beyond = &blockage->beyond;
  beyond->count = 0;
  memcpy(beyond->entered, blockage->hers.entered, maze->places);
  for (int place = 0; place < maze->places; place++) {
    if (moves >> maze->contents[place] & 1) region_add_source(beyond, place);
  }
  region_grow(beyond, ALL_SQUARES);
}

static void mark_barrier(Blockage *blockage, Moves moves, bool of_walls) {
  const Maze *maze = blockage->maze;
  flood_back_from(blockage, moves);
  for (int i = 0; i < blockage->beyond.count; i++) {
    for (int direction = 0; direction < DIRECTIONS; direction++) {
      int next = maze_neighbour(maze, blockage->beyond.places[i], direction);
      bool stops = of_walls ? maze->contents[next] == MTT_WALL : blockage->hers.entered[next];
      if (stops) mark_obstacle(blockage, next);
    }
  }
}

static Moves moves_in(const Region *region) {
  Moves moves = 0;
  for (int i = 0; i < region->count; i++) moves |= 1U << region->maze->contents[region->places[i]];
  return moves;
}

static void find_obstacles(Blockage *blockage, Board target) {
  const Maze *maze = blockage->maze;
  mtt_explanation *why = blockage->why;
  Moves needed = target & ~why->fullest;
  Mask filled = board_filled(why->fullest);
  /* With every square filled, only walls stop her. */
  region_fill(&blockage->hers, maze->start, ALL_SQUARES);
  why->walled_off = needed & ~moves_in(&blockage->hers);
  region_fill(&blockage->hers, maze->start, filled);
  why->too_soon = needed & moves_in(&blockage->hers);
  why->gated = needed & ~why->walled_off & ~why->too_soon;

  memset(blockage->marks, 0, maze->size * maze->size);
  mark_barrier(blockage, why->walled_off, true);
  mark_barrier(blockage, why->gated, false);
  for (int place = 0; place < maze->places; place++) {
    if (region_holds(&blockage->hers, place, filled)) mark(blockage, place, MTT_MARK_REGION);
    if (!(needed >> maze->contents[place] & 1)) continue;
    mark(blockage, place, MTT_MARK_NEEDED);
    /* A letter that ends the game could be left for last, unless all that remain are such. */
    if (why->too_soon == needed && blockage->hers.entered[place]) mark_obstacle(blockage, place);
  }
}

static bool can_be_first_win(Board board) {
  for (Moves left = board; left; left &= left - 1) {
    if (!board_wins(board & ~(1U << __builtin_ctz(left)))) return true;
  }
  return false;
}

static Moves moves_offered(const Maze *maze) {
  Moves moves = 0;
  for (int place = 0; place < maze->places; place++) moves |= 1U << maze->contents[place];
  return moves;
}

static mtt_reason reason_without_search(Board target, Moves missing) {
  if (board_wins(target) && !can_be_first_win(target)) return MTT_REASON_WINS_EARLIER;
  return missing ? MTT_REASON_MISSING_PAPER : MTT_REASON_NONE;
}

bool explain_any_board(mtt_explanation *why, uint8_t *marks, const Maze *maze, Board target) {
  Moves missing = target & ~moves_offered(maze);
  *why = (mtt_explanation){.reason = reason_without_search(target, missing), .missing = missing};
  if (why->reason != MTT_REASON_NONE) return true;

  Reach reach;
  if (!reach_find(&reach, maze)) return false;
  Plan plan;
  plan_make(&plan, &reach, 0, target);
  if (plan.fullest == board_filled(target)) return true;

  why->reason = MTT_REASON_BLOCKED;
  why->fullest = board_part(target, plan.fullest);
  why->most_letters = plan.most_letters;
  Blockage blockage = {.maze = maze, .why = why};
  blockage.marks = marks;
  bool ok = region_open(&blockage.hers, maze) && region_open(&blockage.beyond, maze);
  if (ok) find_obstacles(&blockage, target);
  region_close(&blockage.hers);
  region_close(&blockage.beyond);
  return ok;
}

bool explain_board(mtt_explanation *why, uint8_t *marks, const Maze *maze, Board target) {
  if (board_wins(target)) return explain_any_board(why, marks, maze, target);
  *why = (mtt_explanation){.reason = MTT_REASON_NO_LINE, .missing = target & ~moves_offered(maze)};
  return true;
}
