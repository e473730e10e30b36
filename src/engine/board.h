/* The 3x3 board, and the two rules of the game: what a paper writes, and when that wins. */
#pragma once

#include "maze_tac_toe.h"

enum {
  SQUARES = MTT_SQUARES,
  MOVES = MTT_MOVES,
  MASKS = 1 << SQUARES,
  ALL_SQUARES = MASKS - 1,
  SPELLINGS = MTT_SPELLINGS,
  BOARDS = MTT_BOARDS,
};

/* A set of squares, one bit each, row by row. */
typedef mtt_squares Mask;

/* A set of moves. Move s writes O on square s, and move 9 + s writes M there. */
typedef mtt_moves Moves;

/*
 * A board is the set of moves made on it.
 *
 *   M . .        Ms          Os
 *   . O .    000000001   100010000
 *   . . O            ^   ^   ^
 *             square 0   8   4
 */
typedef mtt_board Board;

/* Rows, columns, the diagonal and the anti-diagonal read forwards, then the same backwards. */
extern const Board BOARD_SPELLINGS[SPELLINGS];

static inline int move_square(int move) { return move < SQUARES ? move : move - SQUARES; }

/* Both letters of each square in the mask. */
static inline Moves moves_on(Mask mask) { return mask | mask << SQUARES; }

static inline Mask board_ems(Board board) { return board >> SQUARES; }

static inline Mask board_filled(Board board) { return (board | board_ems(board)) & ALL_SQUARES; }

/* What is left of the board when only these squares are kept. */
static inline Board board_part(Board board, Mask mask) { return board & moves_on(mask); }

/* A filled square keeps its letter. */
static inline Board board_write(Board board, int move) {
  return board_filled(board) >> move_square(move) & 1 ? board : board | 1U << move;
}

/* Bit i is set when the board holds BOARD_SPELLINGS[i]. */
uint32_t board_spellings(Board board);

static inline bool board_wins(Board board) { return board_spellings(board) != 0; }

/* The board in base 3: empty is 0, O is 1, M is 2, and square s weighs 3^s. */
int board_number(Board board);
