/*
 * A run is a stretch of cells on one line: a row, several rows, or just a cell named in a sentence.
 *
 *   rows.add("###, O21, X23, ###");   // the third row
 *             '-------run------'      four cells long, had X23 been one: that is damage
 */
#pragma once

#include "read/token.h"

enum { NOWHERE = -1 };

typedef struct {
  Token first;
  Token last;
  Token size; /* the size line just before it, or (Token){0} */
  int cells;  /* 0 at the end of the text */
  int walls;
  int groups;      /* stretches of cells with nothing between them */
  int first_group; /* its cells */
  int glosses;     /* stretches of words beside its cells, as in a legend */
  int damage;      /* the offset of the first thing in it that does not belong, or NOWHERE */
  int odd_hashes;  /* of the #s that begin its line, those that make no whole wall */
  bool has_start;
  bool has_paper;
  bool among_words;
  bool is_split; /* words follow it, and then more cells on the same line */
} Run;

Run run_after(const Source *source, Token previous);

/* False for cells named in a sentence or a list, unless they are just as many as `size` needs. */
bool run_is_row(const Run *run, int size);

/* The next run that is a row, or is at most one cell short of `size`. */
Run run_next_row(const Source *source, Token previous, int size);

static inline bool run_is_wall(const Run *run) { return run->walls == run->cells; }

static inline bool run_has_size_above(const Run *run) {
  return run->size.kind && run->size.line < run->first.line;
}

/* As in "### wall, ... open". A damaged row has words in one place, or cells that touch. */
static inline bool run_is_legend(const Run *run) {
  return run->groups == run->cells && run->glosses > 1 && 2 * run->glosses >= run->cells;
}

/* Whether the run looks like several rows with gaps between them. */
static inline bool run_is_grouped(const Run *run) {
  return run->groups > 1 && run->first_group > 1;
}

/* Whether the run is on the token's line or the next. */
static inline bool run_follows(const Run *run, Token token) {
  return run->cells > 0 && run->first.line <= token.line + 1;
}
