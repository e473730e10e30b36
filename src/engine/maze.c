#include "maze.h"

#include "util/heap.h"

/* The solver reads whole 8x8 tiles, so rows and columns are padded to a multiple of this. */
enum { PADDING = 8 };

static int padded(int length) { return (length + PADDING - 1) / PADDING * PADDING; }

bool maze_open(Maze *maze, int size) {
  /* A row's last column of padding is also the wall west of the next row. */
  int stride = padded(size + 1);
  int places = stride * (padded(size) + 2);
  *maze = (Maze){.size = size, .stride = stride, .places = places, .contents = heap_take(places)};
  if (maze->contents) memset(maze->contents, MTT_WALL, places);
  return maze->contents != NULL;
}

void maze_close(Maze *maze) {
  heap_release(maze->contents);
  *maze = (Maze){0};
}

static int opening_in_row(const Maze *maze, int first) {
  for (int place = first; place < first + maze->size; place++)
    if (maze->contents[place] != MTT_WALL) return place;
  return 0;
}

int maze_find_opening(const Maze *maze) {
  int last = maze->size - 1;
  int top = maze_place(maze, 0, 0);
  int bottom = maze_place(maze, last, 0);
  int opening = opening_in_row(maze, top);
  if (opening) return opening;
  for (int place = top; place < bottom; place += maze->stride) {
    if (maze->contents[place] != MTT_WALL) return place;
    if (maze->contents[place + last] != MTT_WALL) return place + last;
  }
  return opening_in_row(maze, bottom);
}

State maze_step(const Maze *maze, State state, int direction) {
  int place = maze_neighbour(maze, state.place, direction);
  Content content = maze->contents[place];
  if (content == MTT_WALL || board_wins(state.board)) return state;
  return (State){place, content_apply(content, state.board)};
}
