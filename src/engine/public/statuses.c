#include "maze_tac_toe.h"

/* With no default, the compiler reports a status that has no sentence. */
const char *mtt_status_to_text(mtt_status status) {
  switch (status) {
  case MTT_OK: return "There is no error.";
  case MTT_ERROR_OUT_OF_MEMORY: return "There is not enough memory for this maze.";
  case MTT_ERROR_BAD_ARGUMENT: return "An argument is out of range.";
  case MTT_ERROR_BAD_BOARD: return "This is not a board.";
  case MTT_ERROR_TOO_LARGE: return "The maze is larger than the limit.";
  case MTT_ERROR_CANNOT_GENERATE: return "No maze with such an answer turned up.";
  case MTT_ERROR_TEXT_TOO_LONG: return "The text is longer than the limit.";
  case MTT_ERROR_EMPTY: return "The text is empty. A maze is a size N, then N rows of N cells.";
  case MTT_ERROR_NO_MAZE: return "There is no maze in this text: a size, then rows of cells.";
  case MTT_ERROR_SIZE_MISMATCH: return "The size line does not match the maze below it.";
  case MTT_ERROR_BAD_CELL: return "This is not a cell: ###, ..., BBB or a paper such as M13.";
  case MTT_ERROR_BAD_SQUARE: return "A paper's row and column must each be 1, 2 or 3.";
  case MTT_ERROR_SHORT_ROW: return "This row has too few cells.";
  case MTT_ERROR_LONG_ROW: return "This row has too many cells.";
  case MTT_ERROR_MISSING_ROW: return "The maze breaks off here, with too few rows.";
  case MTT_ERROR_EXTRA_ROW: return "This row is one too many.";
  case MTT_ERROR_NO_START: return "The maze has no start. One cell must be BBB.";
  case MTT_ERROR_TWO_STARTS: return "This is a second start. Only one cell can be BBB.";
  case MTT_ERROR_TWO_MAZES: return "A second maze begins here. Give one maze at a time.";
  case MTT_ERROR_NO_SIZE_OR_BORDER: return "A maze with a gap in its border needs a size line.";
  case MTT_ERROR_CONTEST_FORM: return "The contest allows only the size and the rows, in capitals.";
  case MTT_ERROR_CONTEST_SIZE: return "The contest does not allow a maze of this size.";
  case MTT_ERROR_CONTEST_BORDER: return "In the contest, every cell on the border is a wall.";
  }
  return "This is not a status.";
}

const char *mtt_warning_to_text(mtt_warning warning) {
  switch (warning) {
  case MTT_WARNING_LOWER_CASE: return "Lower-case letters were read as capitals.";
  case MTT_WARNING_ELLIPSIS: return "The character … was read as three dots.";
  case MTT_WARNING_ZERO_FOR_O: return "A zero was read as the letter O.";
  case MTT_WARNING_INVISIBLE_CHARACTER: return "An invisible character was skipped.";
  case MTT_WARNING_SEPARATORS:
    return "Spaces, commas or other marks between the cells were skipped.";
  case MTT_WARNING_ROWS_SHARE_A_LINE:
    return "Several rows were on one line. They were read as separate rows.";
  case MTT_WARNING_TEXT_SKIPPED: return "Text around the maze was skipped.";
  case MTT_WARNING_NO_SIZE_LINE:
    return "There is no size above the maze, so its size was found by counting.";
  case MTT_WARNING_OPEN_BORDER: return "The border is not all wall; the outside counts as wall.";
  case MTT_WARNING_FULL_WIDTH: return "Full-width characters were read as ordinary ones.";
  case MTT_WARNING_WRAPPED_ROW: return "A row was split over two lines. It was read as one row.";
  case MTT_WARNING_UNDECODABLE:
    return "A character could not be read, so it was taken for floor. If it was not floor, the "
           "answer may be wrong: type that cell again.";
  }
  return "This is not a warning.";
}
