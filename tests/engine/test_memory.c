/* Refuses each request for memory in turn, through the same exports that the wasm module has. */
#include "support.h"

#include "solve/sweep.h"

/* NOLINTNEXTLINE(bugprone-suspicious-include): the leak check needs its static variables. */
#include "hosts/wasm.c"

static Text given;

static int read_given(void) {
  uint8_t *to = wasm_input(given.length);
  if (!to) return OUT_OF_MEMORY;
  memcpy(to, given.bytes, given.length);
  wasm_read(given.length, false);
  return report.fault == FAULT_OUT_OF_MEMORY ? OUT_OF_MEMORY : report.fault;
}

static void release_everything(void) {
  forget_maze();
  search_close(&search);
  heap_release(input);
  heap_release(reply);
  input = NULL;
  reply = NULL;
}

/* Ends a job at the first call that runs out, as the JavaScript side does. */
#define TRY(call)                                                                                  \
  if ((call) == OUT_OF_MEMORY) return OUT_OF_MEMORY

static int solve_and_walk(void) {
  TRY(read_given());
  TRY(wasm_cells());
  TRY(wasm_solve());
  TRY(wasm_wins(0));
  Board win = (Board)reply[0];
  TRY(wasm_step(cell_of(maze.start), 0, EAST));
  TRY(wasm_region(1));
  return wasm_walk(cell_of(maze.start), 0, win);
}

static int explain_a_blocked_board(void) {
  TRY(read_given());
  return wasm_explain(BOARD_SPELLINGS[0]);
}

static int study(void) {
  TRY(read_given());
  TRY(wasm_census());
  TRY(wasm_graph());
  TRY(wasm_boards_at(cell_of(maze.start)));
  habits = (Habits){.traversal = ORDER_QUEUE, .directions = {NORTH, EAST, SOUTH, WEST}};
  return wasm_mistaken();
}

static int search_through(void) {
  TRY(read_given());
  TRY(wasm_search_start(true));
  TRY((int)wasm_search_advance(100000, false));
  TRY(wasm_search_status());
  TRY(wasm_search_frontier(5));
  TRY(wasm_search_waiting());
  return wasm_search_wins();
}

static int generate(void) { return wasm_generate(9, 1, 3, 30); }

static void assert_survives_every_failure(int (*job)(void)) {
  heap_log = (HeapLog){0};
  int answer = job();
  int requests = heap_log.taken;
  assert_true(answer > 0);
  release_everything();
  for (int fail_at = 1; fail_at <= requests; fail_at++) {
    heap_log = (HeapLog){.fail_at = fail_at};
    assert_int_equal(job(), OUT_OF_MEMORY);
    assert_int_equal(job(), answer);
    release_everything();
    assert_int_equal(heap_log.live, 0);
  }
  heap_log.fail_at = 0;
}

static void give(Maze made) {
  given = maze_text(&made);
  maze_close(&made);
}

static void a_small_maze_survives(void **unused) {
  (void)unused;
  give(random_maze((Recipe){7, 5, 60, true}, 4));
  assert_survives_every_failure(solve_and_walk);
  assert_survives_every_failure(study);
  assert_survives_every_failure(search_through);
  assert_survives_every_failure(generate);
}

static void an_untidy_blocked_maze_survives(void **unused) {
  (void)unused;
  static const char TEXT[] = "// 3\n// bbb o12 o13\n// o11 ### ###\n// m11 ... ...";
  given = (Text){(const uint8_t *)TEXT, sizeof TEXT - 1};
  assert_true(explain_a_blocked_board() > 0 && reply[0] == REASON_BLOCKED);
  release_everything();
  assert_survives_every_failure(explain_a_blocked_board);
}

static void a_large_maze_with_saved_floods_survives(void **unused) {
  (void)unused;
  give(gated_maze(80));
  assert_survives_every_failure(solve_and_walk);
}

static int sweep(void) {
  static Bounds bounds;
  TRY(read_given());
  return sweep_settle(&bounds, &maze) ? 1 : OUT_OF_MEMORY;
}

static void a_maze_that_is_swept_survives(void **unused) {
  (void)unused;
  give(random_maze((Recipe){25, 0, 100, true}, 1));
  assert_survives_every_failure(sweep);
}

int run_memory_tests(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(a_small_maze_survives),
      cmocka_unit_test(an_untidy_blocked_maze_survives),
      cmocka_unit_test(a_large_maze_with_saved_floods_survives),
      cmocka_unit_test(a_maze_that_is_swept_survives),
  };
  return cmocka_run_group_tests_name("memory", tests, NULL, NULL);
}
