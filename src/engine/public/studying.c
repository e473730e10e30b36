#include "public/checks.h"
#include "textbook/census.h"
#include "textbook/discovery.h"
#include "textbook/fill.h"
#include "textbook/search.h"

mtt_status mtt_maze_census(const mtt_maze *maze, mtt_census *census) {
  REQUIRE(is_contest_size(maze), MTT_ERROR_TOO_LARGE);
  return memory_status(census_take(census, maze));
}

mtt_status mtt_maze_boards_at(const mtt_maze *maze, int cell, mtt_board boards[MTT_BOARDS],
                              int *count) {
  REQUIRE(is_contest_size(maze), MTT_ERROR_TOO_LARGE);
  REQUIRE(is_cell(maze, cell), MTT_ERROR_BAD_ARGUMENT);
  *count = census_boards_at(boards, maze, maze_place_of(maze, cell));
  return memory_status(*count >= 0);
}

mtt_status mtt_maze_neighbours(const mtt_maze *maze, int cell, int32_t cells[MTT_CONTEST_MAX_CELLS],
                               int *count) {
  REQUIRE(is_contest_size(maze), MTT_ERROR_TOO_LARGE);
  REQUIRE(is_cell(maze, cell) && graph_has(maze, maze_place_of(maze, cell)),
          MTT_ERROR_BAD_ARGUMENT);
  Region region;
  bool ok = region_open(&region, maze);
  if (ok) *count = graph_neighbours(cells, &region, cell);
  region_close(&region);
  return memory_status(ok);
}

mtt_status mtt_maze_flood_fill(const mtt_maze *maze, mtt_visit visits[MTT_CONTEST_MAX_CELLS],
                               int *count) {
  REQUIRE(is_contest_size(maze), MTT_ERROR_TOO_LARGE);
  *count = fill_run(visits, maze);
  return MTT_OK;
}

mtt_status mtt_search_start(const mtt_maze *maze, bool breadth_first, mtt_search **search) {
  *search = NULL;
  REQUIRE(is_contest_size(maze), MTT_ERROR_TOO_LARGE);
  *search = search_new(maze, breadth_first);
  return memory_status(*search != NULL);
}

mtt_status mtt_search_advance(mtt_search *search, int steps, bool stop_at_new_win) {
  REQUIRE(steps >= 0, MTT_ERROR_BAD_ARGUMENT);
  return memory_status(search_advance(search, steps, stop_at_new_win));
}

mtt_status mtt_discovery_start(const mtt_maze *maze, mtt_discovery **discovery) {
  *discovery = NULL;
  REQUIRE(is_contest_size(maze), MTT_ERROR_TOO_LARGE);
  *discovery = discovery_new(maze);
  return memory_status(*discovery != NULL);
}
