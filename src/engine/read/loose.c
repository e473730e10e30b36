#include "read/loose.h"

#include "read/quotes.h"
#include "read/rows.h"

/* Each costs a reading of the text. */
enum { MOST_QUOTES_ABOVE = 8 };

static bool read_from(Maze *maze, Source source, const Top *top, Report *report) {
  Token size = top->row.size;
  if (top->row.cells == 0) {
    bool is_blank = text_skip(source.text, 0, GLYPH_BLANK) == source.text.length;
    return report_fault(report, is_blank ? MTT_ERROR_EMPTY : MTT_ERROR_NO_MAZE, 0);
  }
  if (size.kind && size.value == 0)
    return report_mismatch(report, MTT_ERROR_SIZE_MISMATCH, size.offset, 0, top->width);
  return rows_read(maze, source, &top->row, size.kind ? size.value : top->width, report);
}

/* Tries a reading after the plain one failed, and keeps that one's report if this fails too. */
static bool read_again(Maze *maze, Source source, const Top *top, Report *report) {
  if (report->status == MTT_ERROR_OUT_OF_MEMORY) return false;
  Report other = {0};
  bool fits = read_from(maze, source, top, &other);
  if (fits || other.status == MTT_ERROR_OUT_OF_MEMORY) *report = other;
  return fits;
}

static bool read_after(Maze *maze, Text text, Token previous, Report *report) {
  Source source = {.text = text};
  Top top = find_top(&source, previous);
  /* A comment marker shows only in the rows, and hides the size line until it is known. */
  source.comment_hashes = top.comment_hashes;
  if (source.comment_hashes) top = find_top(&source, previous);
  if (read_from(maze, source, &top, report)) return true;

  /* The rows may be wrapped. */
  const Source wrapped = {.text = text, .is_wrapped = true};
  Top wrapped_top = find_top(&wrapped, previous);
  bool skips_maze = top.is_maze && wrapped_top.row.first.offset > top.row.first.offset;
  if (!skips_maze && read_again(maze, wrapped, &wrapped_top, report)) return true;

  Token size = top.row.size;
  if (!size.kind) { /* The top row may be a banner that is just as wide as the maze. */
    Top below = find_top(&source, top.row.last);
    return run_is_wall(&top.row) && below.is_maze && run_follows(&below.row, top.row.last) &&
           read_again(maze, source, &below, report);
  }
  top.row.size.value = top.width; /* If all is well but for the size line, say so. */
  if (size.value <= MAZE_MAX_SIZE && top.width > 1 && read_again(maze, source, &top, report))
    report_mismatch(report, MTT_ERROR_SIZE_MISMATCH, size.offset, size.value, top.width);
  return false;
}

/* The last cell of the rows that stand together under this top. */
static Token last_cell_under(const Source *source, const Top *top) {
  Token last = top->row.last;
  for (Run run; run = run_next_row(source, last, top->width), run_follows(&run, last);)
    last = run.last;
  return last;
}

/* The first rows may be quotes, but only the maze further down can show that. */
bool loose_read(Maze *maze, Text text, Report *report) {
  const Source source = {.text = text};
  Token passed = {0};
  if (read_after(maze, text, passed, report)) return true;
  for (int i = 0; i < MOST_QUOTES_ABOVE && report->status != MTT_ERROR_OUT_OF_MEMORY; i++) {
    Top top = find_top(&source, passed);
    if (!top.is_maze) break;
    passed = last_cell_under(&source, &top);
    Report below = {0};
    bool fits = read_after(maze, text, passed, &below);
    if (fits && find_top_past_quotes(&source, maze, (Token){0}).row.first.offset < passed.end)
      break;
    if (fits || below.status == MTT_ERROR_OUT_OF_MEMORY) *report = below;
    if (fits) return true;
  }
  return false;
}
