#include "support.h"

#include "region.h"
#include "solve/spread.h"
#include "solve/sweep.h"
#include "textbook/census.h"
#include "textbook/mistaken.h"
#include "textbook/search.h"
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
    for (int i = 0; i < region.count; i++) moves |= 1U << maze.cells[region.places[i]];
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

static void every_search_counts_the_same(void **unused) {
  (void)unused;
  static Search search;
  static Trail trail;
  for (int seed = 0; seed < 60; seed++) {
    Maze maze = random_maze((Recipe){4 + seed % 4, 15, 45, seed % 3 > 0}, seed);
    Census census = {0};
    assert_true(reach_find(&reach, &maze) && census_take(&census, &maze));
    int count = spread_run(&spread, &reach, 0);
    assert_true(search_open(&search, &maze, seed % 2) && search_advance(&search, INT32_MAX, false));
    assert_int_equal(search.win_count, count);
    assert_int_equal(search.steps, census.search_steps);
    assert_int_equal(search.visited_count, census.node_states);
    Habits correct = {.traversal = seed % 3, .directions = {WEST, NORTH, SOUTH, EAST}};
    assert_int_equal(mistaken_run(&trail, &maze, &correct), count);
    search_close(&search);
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
      state = (State){whole.places[step], cell_apply(maze.cells[whole.places[step]], state.board)};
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
