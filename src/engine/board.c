#include "board.h"

#define MOO(m, first_o, second_o) (1U << (SQUARES + (m)) | 1U << (first_o) | 1U << (second_o))

const Board BOARD_SPELLINGS[SPELLINGS] = {
    MOO(0, 1, 2), MOO(3, 4, 5), MOO(6, 7, 8), MOO(0, 3, 6), MOO(1, 4, 7), MOO(2, 5, 8),
    MOO(0, 4, 8), MOO(2, 4, 6), MOO(2, 1, 0), MOO(5, 4, 3), MOO(8, 7, 6), MOO(6, 3, 0),
    MOO(7, 4, 1), MOO(8, 5, 2), MOO(8, 4, 0), MOO(6, 4, 2),
};

uint32_t board_spellings(Board board) {
  uint32_t held = 0;
  for (int i = 0; i < SPELLINGS; i++) {
    held |= (uint32_t)((board & BOARD_SPELLINGS[i]) == BOARD_SPELLINGS[i]) << i;
  }
  return held;
}

/* The mask's bits read as digits in base 3, a row of the board at a time. */
static int in_base_3(Mask mask) {
  static const int ROW[8] = {0, 1, 3, 3 + 1, 9, 9 + 1, 9 + 3, 9 + 3 + 1};
  return ROW[mask & 7] + 27 * (ROW[mask >> 3 & 7] + 27 * ROW[mask >> 6]);
}

int board_number(Board board) {
  return in_base_3(board_filled(board)) + in_base_3(board_ems(board));
}
