#include "read/find.h"

/* Not so a banner, a line of dots or a list of papers. */
static bool has_content(const Run *run) {
  return run->has_start || (run->walls > 0 && !run_is_wall(run));
}

/* A maze on one line begins with a top row of wall, and more wall. */
static bool begins_whole_maze(const Run *run) {
  return run->leading_walls > CONTEST_MIN_SIZE &&
         run->leading_walls > run->cells / run->leading_walls;
}

static bool is_whole_maze(const Run *run) {
  return has_content(run) && (begins_whole_maze(run) || run->cells > CONTEST_MAX_SIZE);
}

/* The cells in each of the run's rows. */
static int width_of(const Run *run) {
  bool is_even = run_is_grouped(run) && run->cells == (int64_t)run->groups * run->first_group;
  return is_even ? run->first_group : run->cells;
}

static bool looks_like_maze(const Run *top, const Run *row) {
  bool is_sized = top->size.kind && top->size.line < top->first.line;
  if (is_sized && top->cells == top->size.value && top->cells >= CONTEST_MIN_SIZE) return true;
  if (row->first.offset > top->first.offset) return has_content(top) || has_content(row);
  return top->size.kind ? has_content(top) : is_whole_maze(top);
}

/* A top row right under a line of another width shows that line to be a banner. */
static bool is_banner(const Run *top, const Run *row) {
  if (row->first.line == top->first.line || (top->size.kind && !top->among_words)) return false;
  if (top->cells == width_of(row) && top->damage == NOWHERE) return false;
  return !has_content(top) && (run_is_wall(row) || begins_whole_maze(row));
}

static bool has_number_in_front(const Run *run) {
  return run->size.kind && run->size.line == run->first.line;
}

static Top describe(const Source *source, Run row, bool is_maze) {
  Top top = {row, width_of(&row), row.odd_hashes, is_maze};
  if (row.cells == 0) return top;
  Run second = run_next_row(source, row.last, row.cells);
  if (run_follows(&second, row.last) && second.first.line > row.first.line) {
    Run third = run_next_row(source, second.last, row.cells);
    if (has_number_in_front(&row) && has_number_in_front(&second)) top.row.size = (Token){0};
    if (second.odd_hashes != row.odd_hashes) top.comment_hashes = 0;
    if (run_follows(&third, second.last) && width_of(&second) == width_of(&third))
      top.width = width_of(&second);
  }
  if (is_whole_maze(&row) && run_is_grouped(&row) && !source->is_wrapped) {
    top.width = row.first_group;
  } else if (is_whole_maze(&row) && top.width == row.cells) {
    for (top.width = 1; top.width * (top.width + 1) < row.cells;) top.width++;
  }
  return top;
}

Top find_top(const Source *source, Token previous) {
  Run fallback = {0};
  Run top = {0};
  Token above = {0}; /* the last cell of the last row */
  for (Run run = run_after(source, previous); run.cells > 0; run = run_after(source, run.last)) {
    bool is_stacked = top.cells > 0 && run_follows(&run, above);
    if (fallback.cells == 0 && (!run.among_words || run.cells > 2)) fallback = run;
    if (!run_is_row(&run, is_stacked ? top.size.value : run.size.value)) continue;
    if (!is_stacked || is_banner(&top, &run)) top = run;
    if (looks_like_maze(&top, &run)) return describe(source, top, true);
    above = run.last;
  }
  return describe(source, fallback, false);
}
