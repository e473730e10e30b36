#include "walk/walk.h"

#include "util/heap.h"
#include "walk/legs.h"
#include "walk/shortest.h"

bool walk_find(Walk *walk, const Maze *maze, State from, Board target) {
  *walk = (Walk){.shortest = maze->size <= MTT_SHORTEST_MAX_SIZE};
  if (!board_wins(target) || board_wins(from.board) || from.board & ~target) return true;
  return (walk->shortest ? walk_find_shortest : walk_find_in_legs)(walk, maze, from, target);
}

void walk_close(Walk *walk) {
  heap_release(walk->places);
  *walk = (Walk){0};
}
