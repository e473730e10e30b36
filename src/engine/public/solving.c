#include "public/checks.h"
#include "region.h"
#include "solve/spread.h"

/* `wins` may be NULL. */
static mtt_status solve(const Maze *maze, Board from, Board *wins, int *count) {
  Reach reach;
  REQUIRE(reach_find(&reach, maze), MTT_ERROR_OUT_OF_MEMORY);
  Spread spread;
  *count = spread_run(&spread, &reach, from);
  if (wins) spread_list(&spread, true, wins);
  return MTT_OK;
}

mtt_status mtt_maze_count(const mtt_maze *maze, int *count) { return solve(maze, 0, NULL, count); }

mtt_status mtt_maze_wins(const mtt_maze *maze, mtt_board from, mtt_board wins[MTT_MAX_COUNT],
                         int *count) {
  REQUIRE(is_board(from), MTT_ERROR_BAD_BOARD);
  return solve(maze, from, wins, count);
}

static int list_cells(int32_t *cells, const Region *region, Mask filled, bool inside) {
  int count = 0;
  for (int i = 0; i < region->count; i++) {
    int place = region->places[i];
    if (region_holds(region, place, filled) == inside)
      cells[count++] = maze_cell_of(region->maze, place);
  }
  return count;
}

mtt_status mtt_maze_region(const mtt_maze *maze, mtt_squares filled, int32_t *cells, int *inside,
                           int *rim) {
  REQUIRE(filled <= ALL_SQUARES, MTT_ERROR_BAD_ARGUMENT);
  Region region;
  bool ok = region_open(&region, maze);
  if (ok) {
    region_fill(&region, maze->start, filled);
    *inside = list_cells(cells, &region, filled, true);
    *rim = list_cells(cells + *inside, &region, filled, false);
  }
  region_close(&region);
  return memory_status(ok);
}
