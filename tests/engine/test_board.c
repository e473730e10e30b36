#include "support.h"

#include "solve/spread.h"

static Board from_number(int number) {
  Board board = 0;
  for (int square = 0; square < SQUARES; square++, number /= 3) {
    if (number % 3 > 0) board = board_write(board, square + (number % 3 == 2 ? SQUARES : 0));
  }
  return board;
}

static void boards_are_numbered_in_base_3(void **unused) {
  (void)unused;
  for (int number = 0; number < BOARDS; number++)
    assert_int_equal(board_number(from_number(number)), number);
}

static void a_filled_square_keeps_its_letter(void **unused) {
  (void)unused;
  Board o_in_centre = board_write(0, 4);
  assert_int_equal(board_write(o_in_centre, SQUARES + 4), o_in_centre);
}

static void of_7886_winning_boards_6996_can_end_a_game(void **unused) {
  (void)unused;
  int winning = 0;
  for (int number = 0; number < BOARDS; number++) winning += board_wins(from_number(number));
  assert_int_equal(winning, 7886);

  static Reach everything;
  static Spread spread;
  for (Mask mask = 0; mask < MASKS; mask++) everything.moves[mask] = moves_on(ALL_SQUARES & ~mask);
  assert_int_equal(spread_run(&spread, &everything, 0), 6996);
}

int run_board_tests(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(boards_are_numbered_in_base_3),
      cmocka_unit_test(a_filled_square_keeps_its_letter),
      cmocka_unit_test(of_7886_winning_boards_6996_can_end_a_game),
  };
  return cmocka_run_group_tests_name("board", tests, NULL, NULL);
}
