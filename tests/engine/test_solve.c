#include "support.h"

#include "region.h"
#include "solve/spread.h"
#include "solve/sweep.h"
#include "walk/legs.h"

static Reach reach;
static Spread spread;
static Board wins[BOARDS];

/* The solver sweeps only now and then, so the sweep is also checked on every maze that it takes. */
static void assert_reach_is_that_of_plain_floods(Maze maze) {
  static Bounds swept;
  bounds_start(&swept, 0);
  bool sweeps = maze.size <= SWEEP_MAX_SIZE;
  assert_true(!sweeps || sweep_settle(&swept, &maze));
  Region region;
  assert_true(reach_find(&reach, &maze) && region_open(&region, &maze));
  for (Mask mask = 0; mask < MASKS; mask++) {
    region_fill(&region, maze.start, mask);
    Moves moves = 0;
    for (int i = 0; i < region.count; i++) moves |= 1U << maze.contents[region.places[i]];
    assert_int_equal(reach.moves[mask], moves & moves_on(ALL_SQUARES & ~mask));
    if (sweeps) assert_int_equal(bounds_certain(&swept, mask), moves & moves_on(ALL_SQUARES));
  }
  region_close(&region);
  maze_close(&maze);
}

static void floods_and_sweeps_agree_with_plain_floods(void **unused) {
  (void)unused;
  for (int seed = 0; seed < 186; seed++) {
    Recipe recipe = {3 + seed % 31, seed % 5 * 9, 3 + seed * 7 % 60, seed % 2};
    assert_reach_is_that_of_plain_floods(random_maze(recipe, seed));
  }
}

static void saved_floods_and_the_hall_agree_with_plain_floods(void **unused) {
  (void)unused;
  assert_reach_is_that_of_plain_floods(gated_maze(80));
  assert_reach_is_that_of_plain_floods(gated_maze(121));
}

static void assert_search_agrees(const Maze *maze, bool breadth_first, int count,
                                 mtt_census census) {
  mtt_search *search;
  assert_int_equal(mtt_search_start(maze, breadth_first, &search), MTT_OK);
  assert_int_equal(mtt_search_advance(search, INT32_MAX, false), MTT_OK);
  mtt_progress progress;
  mtt_search_progress(search, &progress);
  mtt_search_free(search);
  assert_int_equal(progress.count, count);
  assert_int_equal(progress.step, census.search_steps);
  assert_int_equal(progress.visited, census.node_states);
}

static void assert_discovery_agrees(const Maze *maze, int count, mtt_census census) {
  mtt_discovery *discovery;
  assert_int_equal(mtt_discovery_start(maze, &discovery), MTT_OK);
  int found = 0;
  for (int more; mtt_discovery_advance(discovery); found += more)
    mtt_discovery_wins(discovery, &more);
  int states = 0;
  for (int cell = 0; cell < maze->size * maze->size; cell++)
    states += mtt_discovery_reached(discovery)[cell];
  mtt_discovery_free(discovery);
  assert_int_equal(found, count);
  assert_int_equal(states, census.cell_states);
}

static void every_search_counts_the_same(void **unused) {
  (void)unused;
  for (int seed = 0; seed < 60; seed++) {
    Maze maze = random_maze((Recipe){4 + seed % 4, 15, 45, seed % 3 > 0}, seed);
    mtt_census census;
    int count;
    assert_int_equal(mtt_maze_census(&maze, &census), MTT_OK);
    assert_int_equal(mtt_maze_count(&maze, &count), MTT_OK);
    assert_search_agrees(&maze, seed % 2, count, census);
    assert_discovery_agrees(&maze, count, census);
    maze_close(&maze);
  }
}

/* A hint needs this: the rest of a shortest walk is what is left to go from its middle. */
static void a_walk_can_begin_in_the_middle_of_a_game(void **unused) {
  (void)unused;
  Maze maze = random_maze((Recipe){9, 15, 30, true}, 5);
  assert_true(reach_find(&reach, &maze));
  int count = spread_run(&spread, &reach, 0);
  assert_true(count > 0 && spread_list(&spread, true, wins) == count);
  for (int i = 0; i < count; i += 1 + count / 20) {
    State state = {maze.start, 0};
    Walk whole;
    assert_true(walk_find(&whole, &maze, state, wins[i]));
    for (int step = 1; step < whole.length - 1; step++) {
      state = (State){whole.places[step],
                      content_apply(maze.contents[whole.places[step]], state.board)};
      Walk rest;
      Walk in_legs = {0};
      assert_true(walk_find(&rest, &maze, state, wins[i]) &&
                  walk_find_in_legs(&in_legs, &maze, state, wins[i]));
      assert_int_equal(rest.length, whole.length - step);
      assert_true(in_legs.length >= rest.length);
      walk_close(&rest);
      walk_close(&in_legs);
    }
    walk_close(&whole);
  }
  maze_close(&maze);
}

int run_solve_tests(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(floods_and_sweeps_agree_with_plain_floods),
      cmocka_unit_test(saved_floods_and_the_hall_agree_with_plain_floods),
      cmocka_unit_test(every_search_counts_the_same),
      cmocka_unit_test(a_walk_can_begin_in_the_middle_of_a_game),
  };
  return cmocka_run_group_tests_name("solve", tests, NULL, NULL);
}
