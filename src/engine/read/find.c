#include "read/find.h"

/* Not so a banner, a line of dots or a list of papers. */
static bool has_content(const Run *run) {
  if (run->walls > 0) return !run_is_wall(run);
  return run->has_start || (run->has_paper && run->groups < run->cells);
}

/* More than one row that somebody quotes. A small maze is mostly border. */
static bool is_whole_maze(const Run *run) {
  if (!has_content(run) || run->cells < CONTEST_MIN_SIZE * CONTEST_MIN_SIZE) return false;
  if (run->has_start || run_is_grouped(run)) return true;
  return run->cells > CONTEST_MAX_SIZE || 2 * run->walls > run->cells;
}

static bool has_number_in_front(const Run *run) {
  return run->size.kind && !run_has_size_above(run);
}

/* Judges the rows from `top` down to `row`, which may be the same. */
static bool looks_like_maze(const Run *top, const Run *row) {
  if (run_has_size_above(top) && top->cells == top->size.value && top->cells >= CONTEST_MIN_SIZE)
    return true;
  if (row->first.offset > top->first.offset) return has_content(top) || has_content(row);
  return top->size.kind ? has_content(top) : is_whole_maze(top);
}

/* Whether the row begins a maze of its own, so that what stands above is a banner or a sentence. */
static bool is_new_top(const Run *top, const Run *row) {
  if (row->first.line == top->first.line) return false;
  if (!top->among_words && (run_has_size_above(top) || has_content(top))) return false;
  if (row->size.value == row->cells && !top->size.kind) return true;
  bool could_be_top = run_is_wall(top) && top->damage == NOWHERE;
  if (run_is_wall(row))
    return row->cells >= CONTEST_MIN_SIZE && !(could_be_top && row->cells == top->cells);
  return row->has_start && is_whole_maze(row) && !(could_be_top && row->cells % top->cells == 0);
}

static int width_of(const Run *row, const Source *source) {
  if (run_is_grouped(row) && !source->is_wrapped) return row->first_group;
  int side = 1;
  while (side * (side + 1) < row->cells) side++;
  return is_whole_maze(row) ? side : row->cells;
}

/* What the top row says of the maze is checked against the next two. */
static Top describe(const Source *source, Run row, bool is_maze) {
  Top top = {row, width_of(&row, source), row.odd_hashes, is_maze};
  Run second = row;
  while (second.cells > 0 && second.first.line == row.first.line)
    second = run_next_row(source, second.last, row.cells);
  if (!run_follows(&second, row.last)) return top;
  /* Two numbers in front of two rows are line numbers, and not a size. */
  if (has_number_in_front(&row) && has_number_in_front(&second)) top.row.size = (Token){0};
  if (second.odd_hashes != row.odd_hashes) top.comment_hashes = 0;
  Run third = run_next_row(source, second.last, row.cells);
  if (run_follows(&third, second.last) && second.cells == third.cells && !run_is_grouped(&third))
    top.width = third.cells;
  return top;
}

Top find_top(const Source *source, Token previous) {
  Run fallback = {0};
  Run top = {0};
  Token above = {0}; /* the last cell of the last row */
  Token size = {0};  /* a size line that only words have followed */
  Run before = {0};
  for (Run run = run_after(source, previous); run.cells > 0; run = run_after(source, run.last)) {
    /* A legend may stand between the size line and the rows. */
    if (!run_follows(&run, before.last)) size = (Token){0};
    if (!run.size.kind && size.value == run.cells) run.size = size;
    bool is_row = run_is_row(&run, run.size.kind ? run.size.value : before.cells);
    if (run.size.kind) size = run.size;
    if (!run.among_words) size = (Token){0};
    before = run;
    if (fallback.cells == 0 && (!run.among_words || run.cells > 2)) fallback = run;
    if (!is_row) continue;
    if (top.cells == 0 || !run_follows(&run, above) || is_new_top(&top, &run)) top = run;
    if (looks_like_maze(&top, &run)) return describe(source, top, true);
    above = run.last;
  }
  return describe(source, fallback, false);
}
