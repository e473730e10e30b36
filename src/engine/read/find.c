#include "read/find.h"

/* Not so a banner, a line of dots or a list of papers. */
static bool has_content(const Run *run) {
  return run->has_start ||
         (run->walls > 0 ? !run_is_wall(run) : run->has_paper && run->groups < run->cells);
}

/* A maze on one line begins with more walls than a row has cells. */
static bool begins_whole_maze(const Run *run) {
  int walls = run->leading_walls;
  return walls > CONTEST_MIN_SIZE && walls > run->cells / walls;
}

static bool is_whole_maze(const Run *run) {
  if (!has_content(run) || run->cells < CONTEST_MIN_SIZE * CONTEST_MIN_SIZE) return false;
  return run->has_start || run->cells > CONTEST_MAX_SIZE || run_is_grouped(run) ||
         begins_whole_maze(run);
}

static bool has_size_above(const Run *run) {
  return run->size.kind && run->size.line < run->first.line;
}

static bool has_number_in_front(const Run *run) { return run->size.kind && !has_size_above(run); }

/* The cells in each of the run's rows. */
static int width_of(const Run *run) {
  bool is_even = run_is_grouped(run) && run->cells == (int64_t)run->groups * run->first_group;
  return is_even ? run->first_group : run->cells;
}

/* Judges the rows from `top` down to `row`, which may be the same. */
static bool looks_like_maze(const Run *top, const Run *row) {
  if (has_size_above(top) && top->cells == top->size.value && top->cells >= CONTEST_MIN_SIZE)
    return true;
  if (row->first.offset > top->first.offset) return has_content(top) || has_content(row);
  return top->size.kind ? has_content(top) : is_whole_maze(top);
}

/* Whether the row begins a maze of its own, so that what stands above is a banner or a sentence. */
static bool is_new_top(const Run *top, const Run *row) {
  if (row->first.line == top->first.line) return false;
  if (!top->among_words && (has_size_above(top) || has_content(top))) return false;
  if (run_is_wall(top) && top->damage == NOWHERE && top->cells == width_of(row)) return false;
  return (run_is_wall(row) && row->cells >= CONTEST_MIN_SIZE) || begins_whole_maze(row) ||
         (row->size.kind && !top->size.kind);
}

static int side_of(const Run *whole_maze, const Source *source) {
  if (run_is_grouped(whole_maze) && !source->is_wrapped) return whole_maze->first_group;
  int side = 1;
  while (side * (side + 1) < whole_maze->cells) side++;
  return side;
}

/* What the top row says of the maze is checked against the next two. */
static Top describe(const Source *source, Run row, bool is_maze) {
  Top top = {row, is_whole_maze(&row) ? side_of(&row, source) : width_of(&row), row.odd_hashes,
             is_maze};
  Run second = row;
  while (second.cells > 0 && second.first.line == row.first.line)
    second = run_next_row(source, second.last, row.cells);
  if (!run_follows(&second, row.last)) return top;
  /* Two numbers in front of two rows are line numbers, and not a size. */
  if (has_number_in_front(&row) && has_number_in_front(&second)) top.row.size = (Token){0};
  if (second.odd_hashes != row.odd_hashes) top.comment_hashes = 0;
  Run third = run_next_row(source, second.last, row.cells);
  if (run_follows(&third, second.last) && width_of(&second) == width_of(&third))
    top.width = width_of(&second);
  return top;
}

Top find_top(const Source *source, Token previous) {
  Run fallback = {0};
  Run top = {0};
  Token above = {0}; /* the last cell of the last row */
  int width = 0;     /* of the run before */
  for (Run run = run_after(source, previous); run.cells > 0; run = run_after(source, run.last)) {
    bool is_row = run_is_row(&run, run.size.kind ? run.size.value : width);
    width = run.cells;
    if (fallback.cells == 0 && (!run.among_words || run.cells > 2)) fallback = run;
    if (!is_row) continue;
    if (top.cells == 0 || !run_follows(&run, above) || is_new_top(&top, &run)) top = run;
    if (looks_like_maze(&top, &run)) return describe(source, top, true);
    above = run.last;
  }
  return describe(source, fallback, false);
}
