#include "public/checks.h"

mtt_status mtt_board_from_text(const char *text, mtt_board *board) {
  *board = 0;
  for (int square = 0; square < SQUARES; square++) {
    if (text[square] == '.') continue;
    REQUIRE(text[square] == 'M' || text[square] == 'O', MTT_ERROR_BAD_BOARD);
    *board = board_write(*board, text[square] == 'M' ? SQUARES + square : square);
  }
  return text[SQUARES] == '\0' ? MTT_OK : MTT_ERROR_BAD_BOARD;
}

void mtt_board_to_text(mtt_board board, char text[MTT_SQUARES + 1]) {
  for (int square = 0; square < SQUARES; square++) {
    text[square] = ".OM"[(board_filled(board) >> square & 1) + (board_ems(board) >> square & 1)];
  }
  text[SQUARES] = '\0';
}

mtt_board mtt_board_write(mtt_board board, int move) {
  return is_within(move, 0, MOVES - 1) ? board_write(board, move) : board;
}

int mtt_board_number(mtt_board board) { return is_board(board) ? board_number(board) : -1; }

mtt_board mtt_spelling(int index) {
  return is_within(index, 0, SPELLINGS - 1) ? BOARD_SPELLINGS[index] : 0;
}

uint32_t mtt_board_spellings(mtt_board board) { return board_spellings(board); }
