#include "public/checks.h"
#include "region.h"
#include "util/heap.h"
#include "walk/explain.h"
#include "walk/walk.h"

mtt_status mtt_maze_step(const mtt_maze *maze, int cell, mtt_board board, mtt_direction direction,
                         mtt_state *next) {
  REQUIRE(is_board(board), MTT_ERROR_BAD_BOARD);
  REQUIRE(is_cell(maze, cell) && is_within(direction, MTT_NORTH, MTT_WEST), MTT_ERROR_BAD_ARGUMENT);
  State state = {maze_place_of(maze, cell), board};
  REQUIRE(maze->contents[state.place] != MTT_WALL, MTT_ERROR_BAD_ARGUMENT);
  state = maze_step(maze, state, direction);
  *next = (mtt_state){maze_cell_of(maze, state.place), state.board};
  return MTT_OK;
}

/* Its places have been turned into cells. */
struct mtt_walk {
  Walk found;
};

static mtt_status check_in_region(const Maze *maze, State state) {
  if (state.place == maze->start) return MTT_OK;
  Region region;
  mtt_status status = memory_status(region_open(&region, maze));
  if (status == MTT_OK) {
    Mask filled = board_filled(state.board);
    region_fill(&region, maze->start, filled);
    if (!region_holds(&region, state.place, filled)) status = MTT_ERROR_BAD_ARGUMENT;
  }
  region_close(&region);
  return status;
}

typedef bool Finder(Walk *walk, const Maze *maze, State from, Board target);

static mtt_status find_with(Finder *find, const Maze *maze, int cell, Board board, Board target,
                            mtt_walk **walk) {
  *walk = NULL;
  REQUIRE(is_board(board) && is_board(target), MTT_ERROR_BAD_BOARD);
  REQUIRE(is_cell(maze, cell), MTT_ERROR_BAD_ARGUMENT);
  State from = {maze_place_of(maze, cell), board};
  mtt_status status = check_in_region(maze, from);
  if (status != MTT_OK) return status;

  Walk found;
  if (find(&found, maze, from, target)) *walk = heap_take(sizeof **walk);
  if (!*walk) {
    walk_close(&found);
    return MTT_ERROR_OUT_OF_MEMORY;
  }
  for (int i = 0; i < found.length; i++) found.places[i] = maze_cell_of(maze, found.places[i]);
  (*walk)->found = found;
  return MTT_OK;
}

mtt_status mtt_walk_find(const mtt_maze *maze, int cell, mtt_board board, mtt_board target,
                         mtt_walk **walk) {
  return find_with(walk_find, maze, cell, board, target, walk);
}

mtt_status mtt_walk_find_any(const mtt_maze *maze, int cell, mtt_board board, mtt_board target,
                             mtt_walk **walk) {
  return find_with(walk_find_any, maze, cell, board, target, walk);
}

void mtt_walk_free(mtt_walk *walk) {
  if (walk) walk_close(&walk->found);
  heap_release(walk);
}

int mtt_walk_length(const mtt_walk *walk) { return walk->found.length; }

const int32_t *mtt_walk_cells(const mtt_walk *walk) { return walk->found.places; }

bool mtt_walk_is_shortest(const mtt_walk *walk) { return walk->found.shortest; }

mtt_status mtt_maze_explain(const mtt_maze *maze, mtt_board target, mtt_explanation *explanation,
                            uint8_t *marks) {
  REQUIRE(is_board(target), MTT_ERROR_BAD_BOARD);
  return memory_status(explain_board(explanation, marks, maze, target));
}

mtt_status mtt_maze_explain_any(const mtt_maze *maze, mtt_board target,
                                mtt_explanation *explanation, uint8_t *marks) {
  REQUIRE(is_board(target), MTT_ERROR_BAD_BOARD);
  return memory_status(explain_any_board(explanation, marks, maze, target));
}
