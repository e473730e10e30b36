#include "generate/generate.h"

#include "generate/layout.h"
#include "solve/spread.h"

enum {
  MAX_SPOTS = 160,
  SIZE_WITH_LANDMARKS = 13,
  LAYOUT_SHARE = 8, /* of the tries that are left, one in this many */
  LEAST_SHARE = 50,
  PATIENCE = 200, /* tries without a gain */
  MAX_TRIES = 20000,
  MIN_TRIES = 400,
  CELL_BUDGET = 50000000, /* cells solved in all, so that larger mazes get fewer tries */
};

typedef struct {
  Maze *maze;
  Request request;
  Random random;
  int spots[MAX_SPOTS]; /* where a paper may go */
  int spot_count;
} Studio;

static bool is_wall(const Maze *maze, int place, int direction) {
  return maze->contents[maze_neighbour(maze, place, direction)] == MTT_WALL;
}

static int count_walls(const Maze *maze, int place) {
  int walls = 0;
  for (int direction = 0; direction < DIRECTIONS; direction++)
    walls += is_wall(maze, place, direction);
  return walls;
}

/* A paper means most as a prize at a dead end, or as a gate in a passage by a fork or room. */
static bool is_landmark(const Maze *maze, int place) {
  if (count_walls(maze, place) == 3) return true;
  for (int direction = 0; direction < DIRECTIONS; direction++) {
    int side = (direction + 1) % DIRECTIONS;
    bool passage = is_wall(maze, place, side) && is_wall(maze, place, direction_reverse(side));
    if (passage && !is_wall(maze, place, direction) &&
        count_walls(maze, maze_neighbour(maze, place, direction)) <= 1) {
      return true;
    }
  }
  return false;
}

/* Landmarks in random order; or any floor, where those are too few or have not been enough. */
static void choose_spots(Studio *studio, bool anywhere) {
  const Maze *maze = studio->maze;
  int seen = 0;
  for (int place = 0; place < maze->places; place++) {
    if (maze->contents[place] != MTT_FLOOR || place == maze->start) continue;
    if (!anywhere && !is_landmark(maze, place)) continue;
    int slot = random_below(&studio->random, ++seen);
    if (seen <= MAX_SPOTS && slot < seen - 1) studio->spots[seen - 1] = studio->spots[slot];
    if (slot < MAX_SPOTS) studio->spots[slot] = place;
  }
  studio->spot_count = seen < MAX_SPOTS ? seen : MAX_SPOTS;
}

/*
 * The first three kinds of paper spell MOO, which gives the adjusting somewhere to start from. Each
 * further kind can double the answer, so a low ceiling allows only a few.
 */
static void scatter_papers(Studio *studio) {
  Content kinds[MOVES];
  Moves spelling = BOARD_SPELLINGS[random_below(&studio->random, SPELLINGS)];
  Moves used = 0;
  int count = 0;
  for (; count < 3 || (count < MOVES && 1 << count <= 8 * studio->request.max_count + 4); count++) {
    int move =
        spelling & ~used ? __builtin_ctz(spelling & ~used) : random_below(&studio->random, MOVES);
    while (used >> move & 1) move = (move + 1) % MOVES;
    used |= 1U << move;
    kinds[count] = (Content)move;
  }
  for (int i = 0; i < studio->spot_count && i < studio->maze->size; i++) {
    studio->maze->contents[studio->spots[i]] = kinds[i % count];
  }
}

/* How far the answer is from the range, or -1 when memory runs out. */
static int measure_miss(const Studio *studio) {
  Reach reach;
  if (!reach_find(&reach, studio->maze)) return -1;
  Spread spread;
  int count = spread_run(&spread, &reach, 0);
  if (count < studio->request.min_count) return studio->request.min_count - count;
  return count > studio->request.max_count ? count - studio->request.max_count : 0;
}

/* Changes one spot at a time, and keeps each change that is no worse. */
static int adjust_papers(Studio *studio, int tries) {
  int miss = measure_miss(studio);
  for (int idle = 0; miss > 0 && tries > 0 && studio->spot_count > 0; tries--, idle++) {
    Content *content =
        &studio->maze->contents[studio->spots[random_below(&studio->random, studio->spot_count)]];
    Content before = *content;
    bool removes = content_is_paper(before) && random_below(&studio->random, 3) > 0;
    *content = removes ? MTT_FLOOR : (Content)random_below(&studio->random, MOVES);
    int new_miss = measure_miss(studio);
    /* A new paper has to earn its place, unless no single paper can: a new win may take two. */
    bool is_stuck = miss == studio->request.min_count || idle > PATIENCE;
    bool keeps = before == MTT_FLOOR && !is_stuck ? new_miss < miss : new_miss <= miss;
    if (new_miss < miss) idle = 0;
    if (keeps) {
      miss = new_miss;
    } else {
      *content = before;
    }
  }
  return miss;
}

static GenerateResult try_layouts(Maze *maze, Request request) {
  Studio studio = {.maze = maze, .request = request, .random = {request.seed}};
  int tries = CELL_BUDGET / (request.size * request.size);
  if (tries > MAX_TRIES) tries = MAX_TRIES;
  if (tries < MIN_TRIES) tries = MIN_TRIES;

  *maze = (Maze){0};
  for (int layouts = 0; tries > 0; layouts++) {
    maze_close(maze);
    if (!maze_open(maze, request.size) || !layout_carve(maze, &studio.random))
      return GENERATE_OUT_OF_MEMORY;
    choose_spots(&studio, request.size < SIZE_WITH_LANDMARKS || layouts % 2);
    scatter_papers(&studio);
    /* A few layouts are hopeless, so none gets all the tries. */
    int share = tries / LAYOUT_SHARE + LEAST_SHARE;
    int miss = adjust_papers(&studio, share);
    tries -= share;
    if (miss <= 0) return miss == 0 ? GENERATE_DONE : GENERATE_OUT_OF_MEMORY;
  }
  return GENERATE_GAVE_UP;
}

/*
 * A large maze gets few tries and starts with many papers, so it often misses a narrow range. Then
 * the papers go in a maze of the contest's size, which gets every try, in the middle of the last
 * one.
 */
GenerateResult generate_maze(Maze *maze, Request request) {
  GenerateResult result = try_layouts(maze, request);
  if (result != GENERATE_GAVE_UP || request.size < CONTEST_MAX_SIZE + 2 * LAYOUT_SURROUND)
    return result;
  Maze inner;
  request.size = CONTEST_MAX_SIZE;
  result = try_layouts(&inner, request);
  if (result == GENERATE_DONE) layout_surround(maze, &inner);
  maze_close(&inner);
  return result;
}
