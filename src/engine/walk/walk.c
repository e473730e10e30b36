#include "walk/walk.h"

#include "util/heap.h"
#include "walk/legs.h"
#include "walk/shortest.h"

static Walk no_walk(const Maze *maze) {
  return (Walk){.shortest = maze->size <= MTT_SHORTEST_MAX_SIZE};
}

bool walk_find_any(Walk *walk, const Maze *maze, State from, Board target) {
  *walk = no_walk(maze);
  if (board_wins(from.board) || from.board & ~target) return true;
  return (walk->shortest ? walk_find_shortest : walk_find_in_legs)(walk, maze, from, target);
}

bool walk_find(Walk *walk, const Maze *maze, State from, Board target) {
  *walk = no_walk(maze);
  return !board_wins(target) || walk_find_any(walk, maze, from, target);
}

void walk_close(Walk *walk) {
  heap_release(walk->places);
  *walk = (Walk){0};
}
