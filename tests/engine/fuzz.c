/* Reads any bytes, solves the maze in them and replays a walk. Aborts at a broken promise. */
#include "read/loose.h"
#include "read/read.h"
#include "solve/spread.h"
#include "walk/walk.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define REQUIRE(claim) require(claim, #claim)

static void require(bool holds, const char *claim) {
  if (holds) return;
  (void)fprintf(stderr, "Broken: %s\n", claim);
  abort();
}

static void replay_walk(const Maze *maze, Board target, bool reachable) {
  Walk walk;
  State state = {maze->start, 0};
  REQUIRE(walk_find(&walk, maze, state, target));
  REQUIRE((walk.length > 0) == reachable);
  for (int step = 1; step < walk.length; step++) {
    int direction = 0;
    while (direction < WEST && maze_neighbour(maze, state.place, direction) != walk.places[step])
      direction++;
    state = maze_step(maze, state, direction);
    REQUIRE(state.place == walk.places[step]);
  }
  REQUIRE(!reachable || state.board == target);
  walk_close(&walk);
}

static void solve_and_walk(const Maze *maze, size_t salt) {
  static Reach reach;
  static Spread spread;
  static Board wins[BOARDS];
  REQUIRE(reach_find(&reach, maze));
  int count = spread_run(&spread, &reach, 0);
  REQUIRE(spread_list(&spread, true, wins) == count);
  if (count > 0) replay_walk(maze, wins[salt % count], true);

  Board plain = BOARD_SPELLINGS[salt % SPELLINGS];
  bool listed = false;
  for (int i = 0; i < count; i++) listed |= wins[i] == plain;
  replay_walk(maze, plain, listed);
}

/* Whatever the quick reader takes, the tolerant one must read the same. */
static void compare_readers(const Maze *maze, Text text) {
  Maze other = {0};
  Report report = {0};
  REQUIRE(loose_read(&other, text, &report));
  REQUIRE(other.size == maze->size && other.start == maze->start);
  REQUIRE(memcmp(other.contents, maze->contents, maze->places) == 0);
  maze_close(&other);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  Text text = {data, (int)size};
  Maze maze;
  Report report;
  bool strictly = maze_read(&maze, text, true, &report);
  REQUIRE(!strictly || report.warnings == 0);
  maze_close(&maze);

  if (maze_read(&maze, text, false, &report)) {
    compare_readers(&maze, text);
    solve_and_walk(&maze, size);
  } else {
    REQUIRE(!strictly && report.status != MTT_OK);
    REQUIRE(report.position.offset >= 0 && report.position.offset <= text.length);
    REQUIRE(report.position.line >= 1 && report.position.column >= 1);
  }
  maze_close(&maze);
  return 0;
}
