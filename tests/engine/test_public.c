/* The promises of maze_tac_toe.h: threads, both sides of each limit, and bad arguments. */
#include "support.h"

#include <pthread.h>

static uint8_t contents[MTT_MAX_SIZE * MTT_MAX_SIZE];
static int32_t cells[MTT_CONTEST_MAX_CELLS];
static mtt_board boards[MTT_BOARDS];

static const mtt_board BOTH_LETTERS_ON_ONE_SQUARE = 1 | 1 << MTT_SQUARES;

/* A paper on every cell but the first. */
static mtt_maze *maze_of_papers(int size) {
  for (int cell = 0; cell < size * size; cell++) contents[cell] = cell * 7 % MTT_MOVES;
  contents[0] = MTT_FLOOR;
  mtt_maze *maze;
  assert_int_equal(mtt_maze_create(size, contents, 0, &maze), MTT_OK);
  return maze;
}

typedef struct {
  Maze maze;
  int counts[50];
} Task;

static void *count_repeatedly(void *given) {
  Task *task = given;
  for (int i = 0; i < 50; i++) mtt_maze_count(&task->maze, &task->counts[i]);
  return NULL;
}

/* This runs first, so that the threads also race to build the tables. */
static void two_threads_solve_two_mazes_at_once(void **unused) {
  (void)unused;
  Task tasks[] = {{.maze = random_maze((Recipe){25, 0, 100, true}, 1)},
                  {.maze = random_maze((Recipe){25, 30, 5, true}, 2)}};
  pthread_t threads[2];
  for (int i = 0; i < 2; i++)
    assert_int_equal(pthread_create(&threads[i], NULL, count_repeatedly, &tasks[i]), 0);
  for (int i = 0; i < 2; i++) assert_int_equal(pthread_join(threads[i], NULL), 0);
  for (int i = 0; i < 2; i++) {
    int alone;
    assert_int_equal(mtt_maze_count(&tasks[i].maze, &alone), MTT_OK);
    assert_true(alone > 0);
    for (int run = 0; run < 50; run++) assert_int_equal(tasks[i].counts[run], alone);
    maze_close(&tasks[i].maze);
  }
}

static void assert_textbook_gives(int size, mtt_status expected) {
  static mtt_visit visits[MTT_CONTEST_MAX_CELLS];
  mtt_maze *maze = maze_of_papers(size);
  mtt_census census;
  mtt_search *search;
  mtt_discovery *discovery;
  int count;
  assert_int_equal(mtt_maze_census(maze, &census), expected);
  assert_int_equal(mtt_maze_boards_at(maze, 0, boards, &count), expected);
  assert_int_equal(mtt_maze_neighbours(maze, 0, cells, &count), expected);
  assert_int_equal(mtt_maze_flood_fill(maze, visits, &count), expected);
  assert_int_equal(mtt_search_start(maze, true, &search), expected);
  assert_int_equal(mtt_discovery_start(maze, &discovery), expected);
  assert_int_equal(search && discovery, expected == MTT_OK);
  mtt_maze_free(maze);
  /* Neither needs its maze any more. */
  if (search) assert_int_equal(mtt_search_advance(search, 1000, false), MTT_OK);
  if (discovery) assert_true(mtt_discovery_advance(discovery));
  mtt_search_free(search);
  mtt_discovery_free(discovery);
}

static void the_textbook_takes_25_and_refuses_26(void **unused) {
  (void)unused;
  assert_textbook_gives(MTT_CONTEST_MAX_SIZE, MTT_OK);
  assert_textbook_gives(MTT_CONTEST_MAX_SIZE + 1, MTT_ERROR_TOO_LARGE);
}

static void a_maze_is_checked_as_it_is_made(void **unused) {
  (void)unused;
  mtt_maze_free(maze_of_papers(MTT_MAX_SIZE));
  mtt_maze *maze;
  assert_int_equal(mtt_maze_create(MTT_MAX_SIZE + 1, contents, 0, &maze), MTT_ERROR_TOO_LARGE);
  assert_int_equal(mtt_maze_create(0, contents, 0, &maze), MTT_ERROR_BAD_ARGUMENT);
  for (int start = -1; start <= 4; start++) {
    assert_int_equal(mtt_maze_create(2, contents, start, &maze) == MTT_OK, start == 0);
    mtt_maze_free(maze);
  }
  contents[3] = MTT_WALL + 1;
  assert_int_equal(mtt_maze_create(2, contents, 0, &maze), MTT_ERROR_BAD_ARGUMENT);
  assert_int_equal(mtt_maze_read("", SIZE_MAX, false, NULL, &maze), MTT_ERROR_TEXT_TOO_LONG);
  assert_int_equal(mtt_maze_generate(2, 1, 0, 9, &maze), MTT_ERROR_BAD_ARGUMENT);
  assert_int_equal(mtt_maze_generate(MTT_MAX_SIZE + 1, 1, 0, 9, &maze), MTT_ERROR_TOO_LARGE);
  assert_int_equal(mtt_maze_generate(9, 1, 5, 4, &maze), MTT_ERROR_BAD_ARGUMENT);
  assert_int_equal(mtt_maze_generate(9, 1, 0, MTT_MAX_COUNT + 1, &maze), MTT_ERROR_BAD_ARGUMENT);
  assert_int_equal(mtt_maze_generate(3, 1, 1, 9, &maze), MTT_ERROR_CANNOT_GENERATE);
  assert_null(maze);
}

static void cells_and_boards_are_checked(void **unused) {
  (void)unused;
  mtt_maze *maze = maze_of_papers(MTT_SHORTEST_MAX_SIZE + 1);
  int beyond = mtt_maze_size(maze) * mtt_maze_size(maze);
  mtt_board win = mtt_spelling(0);
  mtt_state next;
  mtt_walk *walk;
  mtt_explanation why;
  int count;
  assert_int_equal(mtt_maze_step(maze, beyond, 0, MTT_EAST, &next), MTT_ERROR_BAD_ARGUMENT);
  assert_int_equal(mtt_maze_step(maze, 0, 0, MTT_WEST + 1, &next), MTT_ERROR_BAD_ARGUMENT);
  assert_int_equal(mtt_maze_region(maze, 512, cells, &count, &count), MTT_ERROR_BAD_ARGUMENT);
  assert_int_equal(mtt_walk_find(maze, -1, 0, win, &walk), MTT_ERROR_BAD_ARGUMENT);
  /* No game gets to the far corner with an empty board. */
  assert_int_equal(mtt_walk_find(maze, beyond - 1, 0, win, &walk), MTT_ERROR_BAD_ARGUMENT);
  const mtt_board bad[] = {BOTH_LETTERS_ON_ONE_SQUARE, 1 << MTT_MOVES};
  for (int i = 0; i < 2; i++) {
    assert_int_equal(mtt_maze_step(maze, 0, bad[i], MTT_EAST, &next), MTT_ERROR_BAD_BOARD);
    assert_int_equal(mtt_maze_wins(maze, bad[i], boards, &count), MTT_ERROR_BAD_BOARD);
    assert_int_equal(mtt_walk_find(maze, 0, 0, bad[i], &walk), MTT_ERROR_BAD_BOARD);
    assert_int_equal(mtt_maze_explain(maze, bad[i], &why, contents), MTT_ERROR_BAD_BOARD);
    assert_int_equal(mtt_board_number(bad[i]), -1);
  }
  mtt_maze_free(maze);
}

static void a_board_goes_to_text_and_back(void **unused) {
  (void)unused;
  mtt_board board;
  char text[MTT_SQUARES + 1];
  assert_int_equal(mtt_board_from_text("OOM.O.M..", &board), MTT_OK);
  assert_int_equal(mtt_board_spellings(board), 1 << MTT_LINES);
  mtt_board_to_text(mtt_board_write(mtt_board_write(board, MTT_MOVES), MTT_MOVES - 1), text);
  assert_string_equal(text, "OOM.O.M.M");
  const char *bad[] = {"", "OOM.O.M.", "OOM.O.M...", "oom.o.m.."};
  for (int i = 0; i < 4; i++)
    assert_int_equal(mtt_board_from_text(bad[i], &board), MTT_ERROR_BAD_BOARD);
}

int run_public_tests(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(two_threads_solve_two_mazes_at_once),
      cmocka_unit_test(the_textbook_takes_25_and_refuses_26),
      cmocka_unit_test(a_maze_is_checked_as_it_is_made),
      cmocka_unit_test(cells_and_boards_are_checked),
      cmocka_unit_test(a_board_goes_to_text_and_back),
  };
  return cmocka_run_group_tests_name("public", tests, NULL, NULL);
}
