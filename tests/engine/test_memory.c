/* Refuses each request for memory in turn, under every public function that makes one. */
#include "support.h"

#include "solve/sweep.h"

enum { MOST_CELLS = 80 * 80 };

static Text given;
static int32_t cells[MOST_CELLS];
static uint8_t bytes[MOST_CELLS];
static mtt_board boards[MTT_BOARDS];

/* It adds what it finds to `sum`, so that two runs can be compared. */
typedef mtt_status Job(const mtt_maze *maze, int *sum);

#define TRY(call)                                                                                  \
  if ((call) != MTT_OK) return MTT_ERROR_OUT_OF_MEMORY

static mtt_status solve_and_walk(const mtt_maze *maze, int *sum) {
  int inside;
  int rim;
  TRY(mtt_maze_count(maze, sum));
  TRY(mtt_maze_wins(maze, 0, boards, sum));
  TRY(mtt_maze_region(maze, 0, cells, &inside, &rim));
  mtt_walk *walk;
  TRY(mtt_walk_find(maze, cells[inside - 1], 0, boards[0], &walk));
  *sum += mtt_walk_length(walk) + rim;
  mtt_walk_free(walk);
  return MTT_OK;
}

static mtt_status explain_a_blocked_board(const mtt_maze *maze, int *sum) {
  mtt_explanation why;
  TRY(mtt_maze_explain(maze, mtt_spelling(0), &why, bytes));
  *sum = why.reason == MTT_REASON_BLOCKED;
  return MTT_OK;
}

static mtt_status study(const mtt_maze *maze, int *sum) {
  mtt_census census;
  TRY(mtt_maze_census(maze, &census));
  TRY(mtt_maze_neighbours(maze, mtt_maze_start(maze), cells, sum));
  TRY(mtt_maze_boards_at(maze, mtt_maze_start(maze), boards, sum));
  mtt_discovery *discovery;
  TRY(mtt_discovery_start(maze, &discovery));
  while (mtt_discovery_advance(discovery)) ++*sum;
  mtt_discovery_free(discovery);
  return MTT_OK;
}

/* A search that has run out of memory must go on as if it had not. */
static mtt_status search_on(const mtt_maze *maze, int *sum) {
  enum { STEPS = 20000 };
  mtt_search *search;
  TRY(mtt_search_start(maze, true, &search));
  mtt_status status = mtt_search_advance(search, STEPS, false);
  mtt_progress progress;
  mtt_search_progress(search, &progress);
  assert_int_equal(mtt_search_advance(search, STEPS - (int)progress.step, false), MTT_OK);
  mtt_search_progress(search, &progress);
  mtt_search_free(search);
  *sum = progress.visited;
  return status;
}

static mtt_status make_others(const mtt_maze *maze, int *sum) {
  mtt_maze *other;
  mtt_maze_contents(maze, bytes);
  TRY(mtt_maze_create(mtt_maze_size(maze), bytes, mtt_maze_start(maze), &other));
  mtt_maze_free(other);
  TRY(mtt_maze_generate(9, 1, 3, 30, &other));
  *sum = mtt_maze_start(other);
  mtt_maze_free(other);
  return MTT_OK;
}

/* The solver sweeps only now and then, so this calls it directly. */
static mtt_status sweep(const mtt_maze *maze, int *sum) {
  static Bounds bounds;
  *sum = sweep_settle(&bounds, maze);
  return *sum ? MTT_OK : MTT_ERROR_OUT_OF_MEMORY;
}

static mtt_status read_and_run(Job *job, int *sum) {
  mtt_maze *maze;
  mtt_status status = mtt_maze_read((const char *)given.bytes, given.length, false, NULL, &maze);
  if (status == MTT_OK) status = job(maze, sum);
  mtt_maze_free(maze);
  return status;
}

static void assert_survives_every_failure(Job *job) {
  heap_log = (HeapLog){0};
  int answer = 0;
  assert_int_equal(read_and_run(job, &answer), MTT_OK);
  assert_true(answer > 0);
  for (int fail_at = heap_log.taken; fail_at > 0; fail_at--) {
    heap_log = (HeapLog){.fail_at = fail_at};
    int sum = 0;
    assert_int_equal(read_and_run(job, &sum), MTT_ERROR_OUT_OF_MEMORY);
    assert_true(job != search_on || sum == 0 || sum == answer);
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
  assert_survives_every_failure(search_on);
  assert_survives_every_failure(make_others);
}

static void an_untidy_blocked_maze_survives(void **unused) {
  (void)unused;
  static const char TEXT[] = "// 3\n// bbb o12 o13\n// o11 ### ###\n// m11 ... ...";
  given = (Text){(const uint8_t *)TEXT, sizeof TEXT - 1};
  assert_survives_every_failure(explain_a_blocked_board);
}

static void a_large_maze_with_saved_floods_survives(void **unused) {
  (void)unused;
  give(gated_maze(80));
  assert_survives_every_failure(solve_and_walk);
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
