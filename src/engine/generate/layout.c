/*
 * Junctions stand on every second cell. Rooms come first, each covering a few junctions. Then a
 * random walk that backs up at dead ends joins them all, taking a whole room in one stride.
 *
 *   # # # # # # # # #
 *   # +   + # + . + #      + junction
 *   #       # . # . #      . corridor
 *   # +   + . + # + #
 */
#include "generate/layout.h"

#include "util/heap.h"

enum { JUNCTIONS_PER_ROOM = 22, JUNCTIONS_PER_LOOP = 14 };

typedef struct {
  Maze *maze;
  Random *random;
  int side;   /* in junctions, which are numbered row by row */
  int *rooms; /* for each junction: its room's number, or 0 */
  bool *joined;
  int *trail;
  int trail_length;
} Site;

/* An even size leaves one line of cells over, which lengthens the corridors in the middle. */
static int coordinate(const Site *site, int index) {
  return 1 + 2 * index + (site->maze->size % 2 == 0 && index >= site->side / 2);
}

/* Clears the rectangle with these two junctions as corners. */
static void carve(Site *site, int one, int other) {
  int first = one < other ? one : other;
  int last = one + other - first;
  int left = coordinate(site, first % site->side);
  int width = coordinate(site, last % site->side) - left + 1;
  for (int row = coordinate(site, first / site->side); row <= coordinate(site, last / site->side);
       row++) {
    memset(&site->maze->contents[maze_place(site->maze, row, left)], MTT_FLOOR, width);
  }
}

static void try_room(Site *site, int number) {
  int side = site->side;
  int height = 2 + (side > 5 && random_below(site->random, 3) == 0);
  int width = 2 + (side > 5 && random_below(site->random, 2) == 0);
  int top = random_below(site->random, side - height + 1);
  int corner = top * side + random_below(site->random, side - width + 1);
  for (int i = 0; i < height * width; i++) {
    if (site->rooms[corner + i / width * side + i % width]) return;
  }
  for (int i = 0; i < height * width; i++)
    site->rooms[corner + i / width * side + i % width] = number;
  carve(site, corner, corner + (height - 1) * side + width - 1);
}

/* The next junction in that direction, or -1 at the edge. */
static int junction_towards(const Site *site, int junction, int direction) {
  int row = junction / site->side + (direction == SOUTH) - (direction == NORTH);
  int column = junction % site->side + (direction == EAST) - (direction == WEST);
  bool inside = row >= 0 && column >= 0 && row < site->side && column < site->side;
  return inside ? row * site->side + column : -1;
}

static void join(Site *site, int junction) {
  int first = site->trail_length;
  site->joined[junction] = true;
  site->trail[site->trail_length++] = junction;
  for (int i = first; site->rooms[junction] && i < site->trail_length; i++) {
    for (int direction = 0; direction < DIRECTIONS; direction++) {
      int next = junction_towards(site, site->trail[i], direction);
      if (next < 0 || site->joined[next] || site->rooms[next] != site->rooms[junction]) continue;
      site->joined[next] = true;
      site->trail[site->trail_length++] = next;
    }
  }
}

static int unjoined_neighbour(Site *site, int junction) {
  int turn = random_below(site->random, DIRECTIONS);
  for (int i = 0; i < DIRECTIONS; i++) {
    int next = junction_towards(site, junction, (turn + i) % DIRECTIONS);
    if (next >= 0 && !site->joined[next]) return next;
  }
  return -1;
}

static void dig_corridors(Site *site, int from) {
  join(site, from);
  while (site->trail_length > 0) {
    int junction = site->trail[site->trail_length - 1];
    int next = unjoined_neighbour(site, junction);
    if (next < 0) {
      site->trail_length--;
    } else {
      carve(site, junction, next);
      join(site, next);
    }
  }
}

/* A tree has one way to each paper. Loops give Bessie a choice of gates. */
static void try_loop(Site *site) {
  int junction = random_below(site->random, site->side * site->side);
  int next = junction_towards(site, junction, random_below(site->random, DIRECTIONS));
  if (next >= 0) carve(site, junction, next);
}

static void build(Site *site) {
  int junctions = site->side * site->side;
  int rooms = site->side < 3 ? 0 : 1 + junctions / JUNCTIONS_PER_ROOM;
  for (int room = 1; room <= rooms; room++) try_room(site, room);
  dig_corridors(site, random_below(site->random, junctions));
  for (int loop = 0; loop <= junctions / JUNCTIONS_PER_LOOP; loop++) try_loop(site);
  /* Not where the digging began, which is mostly a dead end and so leaves Bessie no choices. */
  int start = random_below(site->random, junctions);
  site->maze->start = maze_place(site->maze, coordinate(site, start / site->side),
                                 coordinate(site, start % site->side));
}

/* For a maze too small to have two junctions in a row. */
static void build_one_room(Maze *maze) {
  for (int row = 1; row < maze->size - 1; row++) {
    memset(&maze->contents[maze_place(maze, row, 1)], MTT_FLOOR, maze->size - 2);
  }
  maze->start = maze_place(maze, 1, 1);
}

bool layout_carve(Maze *maze, Random *random) {
  int side = (maze->size - 1) / 2;
  if (side < 2) {
    build_one_room(maze);
    return true;
  }
  size_t junctions = (size_t)side * side;
  Site site = {
      .maze = maze,
      .random = random,
      .side = side,
      .rooms = heap_take_zeroed(sizeof(int) * junctions),
      .joined = heap_take_zeroed(sizeof(bool) * junctions),
      .trail = heap_take(sizeof(int) * junctions),
  };
  bool ok = site.rooms && site.joined && site.trail;
  if (ok) build(&site);
  heap_release(site.rooms);
  heap_release(site.joined);
  heap_release(site.trail);
  return ok;
}

void layout_surround(Maze *maze, const Maze *inner) {
  for (int place = 0; place < maze->places; place++) {
    if (content_is_paper(maze->contents[place])) maze->contents[place] = MTT_FLOOR;
  }
  /* A corridor all round the inner maze rejoins the corridors that it cuts. */
  int edge = (maze->size - inner->size) / 4 * 2;
  for (int row = -1; row <= inner->size; row++) {
    Content *contents = &maze->contents[maze_place(maze, edge + row, edge)];
    memset(contents - 1, MTT_FLOOR, inner->size + 2);
    if (row >= 0 && row < inner->size)
      memcpy(contents, &inner->contents[maze_place(inner, row, 0)], inner->size);
  }
  maze->contents[maze_place(maze, edge + 1, edge)] = MTT_FLOOR; /* beside the first junction */
  maze->start = maze_place(maze, edge + maze_row(inner, inner->start),
                           edge + maze_column(inner, inner->start));
}
