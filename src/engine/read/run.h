/*
 * A run is a stretch of cells on one line: a row, several rows, or just a cell named in a sentence.
 *
 *   rows.add("###, O21, X23, ###");   // the third row
 *             '-------run------'      four cells long, had X23 been one: that is damage
 */
#pragma once

#include "read/token.h"

enum { NOWHERE = -1 };

/* A number alone on its line, or alone in its string literal. */
typedef struct {
  int offset; /* NOWHERE when there is none */
  int value;
} SizeLine;

typedef struct {
  Scanner start; /* at the first cell */
  int end;       /* the offset after the last cell */
  int line;      /* counting wordy lines only, so that rows which follow each other differ by 1 */
  int cells;
  int groups;      /* stretches of cells with nothing between them */
  int first_group; /* its cells */
  int damage;      /* the offset of the first thing in it that does not belong, or NOWHERE */
  int damaged_gaps;
  bool has_start;
  bool among_words;
  SizeLine size; /* directly before it */
} Run;

/* Moves the scanner past the next run. False at the end of the text. */
bool run_next(Scanner *scanner, Run *run);

/* Whether the run looks like several rows with gaps between them. */
static inline bool run_is_grouped(const Run *run) {
  return run->groups > 1 && run->first_group > 1;
}

/* The likely number of cells in one of its rows. */
static inline int run_width(const Run *run) {
  bool even = run_is_grouped(run) && run->groups * run->first_group == run->cells;
  return even ? run->first_group : run->cells;
}
