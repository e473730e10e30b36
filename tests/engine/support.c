#include "support.h"

#include "generate/random.h"
#include "util/heap.h"

#include <stdio.h>
#include <stdlib.h>

_Thread_local HeapLog heap_log;

void *heap_take(size_t bytes) {
  if (++heap_log.taken == heap_log.fail_at) return NULL;
  heap_log.live++;
  return malloc(bytes);
}

void heap_release(void *block) {
  heap_log.live -= block != NULL;
  free(block);
}

Maze random_maze(Recipe recipe, uint64_t seed) {
  Random random = {seed};
  Maze maze;
  assert_true(maze_open(&maze, recipe.size));
  int margin = recipe.bordered;
  for (int row = margin; row < recipe.size - margin; row++) {
    for (int column = margin; column < recipe.size - margin; column++) {
      int roll = random_below(&random, 100) - recipe.wall_percent;
      int content = roll < recipe.paper_percent ? random_below(&random, MOVES) : MTT_FLOOR;
      if (roll >= 0) maze.contents[maze_place(&maze, row, column)] = (Content)content;
    }
  }
  int row = margin + random_below(&random, recipe.size - 2 * margin);
  maze.start = maze_place(&maze, row, margin + random_below(&random, recipe.size - 2 * margin));
  maze.contents[maze.start] = MTT_FLOOR;
  return maze;
}

Maze gated_maze(int size) {
  Maze maze = random_maze((Recipe){size, 28, 0, true}, 1);
  for (int column = 1; column < size - 1; column++) {
    int gate = column / 2;
    bool is_gate = column % 2 && gate < 12;
    maze.contents[maze_place(&maze, 1, column)] = MTT_FLOOR;
    maze.contents[maze_place(&maze, 2, column)] = is_gate ? gate % SQUARES : MTT_WALL;
    maze.contents[maze_place(&maze, 3, column)] =
        is_gate ? (2 * gate + gate / SQUARES + 1) % SQUARES : MTT_WALL;
    maze.contents[maze_place(&maze, 4, column)] = MTT_FLOOR;
    maze.contents[maze_place(&maze, size - 3, column)] = MTT_WALL;
    maze.contents[maze_place(&maze, size - 4, column)] = MTT_FLOOR;
  }
  maze.contents[maze_place(&maze, size - 3, 1)] = MTT_FLOOR;
  for (int square = 0; square < SQUARES; square++) {
    maze.contents[maze_place(&maze, size - 2, 1 + square)] = SQUARES + square;
  }
  maze.start = maze_place(&maze, 1, 1);
  return maze;
}

Text maze_text(const Maze *maze) {
  static char text[4 << 20];
  int length = sprintf(text, "%d\n", maze->size);
  for (int cell = 0; cell < maze->size * maze->size; cell++) {
    int place = maze_place(maze, cell / maze->size, cell % maze->size);
    int content = maze->contents[place];
    if (content_is_paper((Content)content)) {
      int square = move_square(content);
      length += sprintf(text + length, "%c%d%d", content < SQUARES ? 'O' : 'M', square / 3 + 1,
                        square % 3 + 1);
    } else {
      memset(text + length, place == maze->start ? 'B' : ".#"[content == MTT_WALL], 3);
      length += 3;
    }
    if ((cell + 1) % maze->size == 0) text[length++] = '\n';
  }
  return (Text){(const uint8_t *)text, length};
}
