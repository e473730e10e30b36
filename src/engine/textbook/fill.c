#include "textbook/fill.h"

typedef struct {
  const Maze *maze;
  bool visited[MTT_CONTEST_MAX_CELLS];
  mtt_visit *visits;
  int count;
} Fill;

static bool has_held(const Fill *fill, Board board) {
  for (int i = 0; i < fill->count; i++) {
    if (fill->visits[i].state.board == board) return true;
  }
  return false;
}

/* NOLINTNEXTLINE(misc-no-recursion): it is the lesson's subject, and at most 625 calls deep. */
static void visit(Fill *fill, int place, Board board, int parent) {
  const Maze *maze = fill->maze;
  if (maze->contents[place] == MTT_WALL) return;
  int cell = maze_cell_of(maze, place);
  if (fill->visited[cell]) return;
  fill->visited[cell] = true;

  board = content_apply(maze->contents[place], board);
  bool wins = board_wins(board);
  fill->visits[fill->count] = (mtt_visit){{cell, board}, parent, wins && !has_held(fill, board)};
  int self = fill->count++;
  for (int direction = 0; !wins && direction < DIRECTIONS; direction++) {
    visit(fill, maze_neighbour(maze, place, direction), board, self);
  }
}

int fill_run(mtt_visit visits[MTT_CONTEST_MAX_CELLS], const Maze *maze) {
  Fill fill = {.maze = maze, .visits = visits};
  visit(&fill, maze->start, 0, -1);
  return fill.count;
}
