#include "rows.h"

#include "util/once.h"

static Forms forms;

static Board board_from_digits(int digits, int last_square) {
  Board board = 0;
  for (int square = last_square; digits > 0; square--, digits /= 3) {
    if (digits % 3 > 0) board |= 1U << (digits % 3 == 1 ? SQUARES + square : square);
  }
  return board;
}

static void mark_wins(Board spelling) {
  Board above = board_part(spelling, (1 << UPPER_SQUARES) - 1);
  Rows below = 0;
  for (int bit = 0; bit < ROW_FORMS; bit++) {
    if (!(spelling & ~above & ~forms.bottom[bit])) below |= 1U << bit;
  }
  for (int i = 0; i < UPPER_FORMS; i++) {
    if (!(above & ~forms.upper[i])) forms.winning[i] |= below;
  }
}

static void build_forms(void) {
  for (int i = 0; i < ROW_FORMS; i++) forms.bottom[i] = board_from_digits(i, SQUARES - 1);
  for (int i = 0; i < UPPER_FORMS; i++) forms.upper[i] = board_from_digits(i, UPPER_SQUARES - 1);
  for (int i = 0; i < SPELLINGS; i++) mark_wins(BOARD_SPELLINGS[i]);
}

const Forms *rows_forms(void) {
  static Once once;
  once_run(&once, build_forms);
  return &forms;
}
