/*
 * Many boards in one word. Boards with the same two upper rows differ in the bottom row, which has
 * 27 forms. Bit n stands for the form that reads n in base 3, with . M O as the digits:
 *
 *   bit     0    1    2    3    4    5    6    7    8    9   ...  26
 *   row    ...  ..M  ..O  .M.  .MM  .MO  .O.  .OM  .OO  M..       OOO
 *
 * So a letter on an empty bottom square adds a constant, and writing it on all of them is a shift.
 */
#pragma once

#include "board.h"

enum { ROW_SQUARES = 3, ROW_FORMS = 27, UPPER_SQUARES = 6, UPPER_FORMS = BOARDS / ROW_FORMS };

typedef uint32_t Rows;

/* What an M adds to a form, by the square's column. An O adds twice as much. */
static inline int rows_weight(int column) { return column == 0 ? 9 : column == 1 ? 3 : 1; }

/* The forms in which that square is empty. Each octal digit is three bits. */
static inline Rows rows_empty_at(int column) {
  return column == 0 ? 0000000777 : column == 1 ? 0007007007 : 0111111111;
}

typedef struct {
  Board bottom[ROW_FORMS];
  Board upper[UPPER_FORMS]; /* numbered like the bottom row, so that both are in the text's order */
  Rows winning[UPPER_FORMS]; /* the bottom rows with which each of those wins */
} Forms;

/* Built on first use. */
const Forms *rows_forms(void);
