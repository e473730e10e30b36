#include "region.h"

#include "util/heap.h"

bool region_open(Region *region, const Maze *maze) {
  *region = (Region){
      .maze = maze,
      .entered = heap_take_zeroed(maze->places),
      .places = heap_take(sizeof(int) * maze->size * maze->size),
  };
  return region->entered && region->places;
}

void region_close(Region *region) {
  heap_release(region->entered);
  heap_release(region->places);
  *region = (Region){0};
}

void region_clear(Region *region) {
  while (region->count > 0) region->entered[region->places[--region->count]] = 0;
}

static void enter(Region *region, int place, int how) {
  if (region->entered[place] || region->maze->contents[place] == MTT_WALL) return;
  region->entered[place] = (uint8_t)how;
  region->places[region->count++] = place;
}

void region_add_source(Region *region, int place) { enter(region, place, REGION_SOURCE); }

void region_grow(Region *region, Mask filled) {
  for (int i = 0; i < region->count; i++) {
    int place = region->places[i];
    if (region->entered[place] != REGION_SOURCE && !region_holds(region, place, filled)) continue;
    for (int direction = 0; direction < DIRECTIONS; direction++) {
      enter(region, maze_neighbour(region->maze, place, direction), REGION_HEADING + direction);
    }
  }
}

void region_fill(Region *region, int from, Mask filled) {
  region_clear(region);
  region_add_source(region, from);
  region_grow(region, filled);
}
