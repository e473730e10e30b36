#include "read/rows.h"

#include "read/quotes.h"

#include <stdlib.h>

typedef struct {
  Maze *maze;
  Report *report;
  Source source;
  Token size_line; /* or (Token){0} */
  Token last;      /* the cell stored last */
  int size;
  int cells; /* stored so far */
} Reader;

static int cells_left(const Reader *reader) { return reader->size * reader->size - reader->cells; }

static bool has_open_border(const Reader *reader) {
  return report_has(reader->report, MTT_WARNING_OPEN_BORDER);
}

/* Notes the first thing from the last cell to `end` that is neither blank nor the size line. */
static void note_skipped(const Reader *reader, int end) {
  int offset = text_skip(reader->source.text, reader->last.end, GLYPH_BLANK);
  if (offset == reader->size_line.offset)
    offset = text_skip(reader->source.text, reader->size_line.end, GLYPH_BLANK);
  if (offset < end) report_note(reader->report, MTT_WARNING_TEXT_SKIPPED, offset);
}

static Note note_for_gap(int gap) {
  if (gap & GLYPH_NEWLINE) return MTT_WARNING_WRAPPED_ROW;
  return gap ? MTT_WARNING_SEPARATORS : MTT_WARNING_INVISIBLE_CHARACTER;
}

static bool store(Reader *reader, Token cell) {
  Maze *maze = reader->maze;
  Report *report = reader->report;
  if (cells_left(reader) == 0)
    return report_mismatch(report, MTT_ERROR_EXTRA_ROW, cell.offset, maze->size, 0);
  if (cell.value == TOKEN_BAD_SQUARE)
    return report_fault(report, MTT_ERROR_BAD_SQUARE, cell.offset);
  int row = reader->cells / maze->size;
  int column = reader->cells++ % maze->size;
  int place = maze_place(maze, row, column);
  if (cell.value == TOKEN_START) {
    if (maze->start) return report_fault(report, MTT_ERROR_TWO_STARTS, cell.offset);
    maze->start = place;
  }
  maze->contents[place] = cell.value == TOKEN_START ? MTT_FLOOR : (Content)cell.value;

  bool on_edge = row == 0 || column == 0 || row == maze->size - 1 || column == maze->size - 1;
  if (on_edge && cell.value != MTT_WALL) cell.repairs |= 1 << MTT_WARNING_OPEN_BORDER;
  if (column == 0 && cell.line == reader->last.line)
    cell.repairs |= 1 << MTT_WARNING_ROWS_SHARE_A_LINE;
  for (; cell.repairs; cell.repairs &= cell.repairs - 1)
    report_note(report, (Note)__builtin_ctz(cell.repairs), cell.offset);
  if (column > 0 && cell.offset > reader->last.end)
    report_note(report, note_for_gap(cell.gap), reader->last.end);
  reader->last = cell;
  return true;
}

/* A file without a final newline leaves the shell's prompt against the last cell. */
static bool ends_in_prompt(const Reader *reader, const Run *run) {
  if (run->damage != run->last.end || run->cells != cells_left(reader)) return false;
  Token next = token_after(&reader->source, run->last);
  if (run->last.value == MTT_WALL) return !token_is_hash(next);
  return run->among_words && next.kind == TOKEN_LETTER && next.value != '.';
}

/* Whether the run's cells stand to each other as its size line does to them: all run together. */
static bool lost_every_break(const Run *run) {
  return run->size.line == run->first.line && (run->first.gap != 0) == (run->groups == run->cells);
}

/* A run of several rows is cut at its gaps or, if it has none to go by, after every N cells. */
static bool read_run(Reader *reader, const Run *run) {
  Report *report = reader->report;
  int size = reader->size;
  if (run->damage != NOWHERE && !ends_in_prompt(reader, run))
    return report_fault(report, MTT_ERROR_BAD_CELL, run->damage);
  note_skipped(reader, run->first.offset);
  bool by_gaps = run->cells > size && run_is_grouped(run);
  bool by_count = run->cells >= 2 * size && !by_gaps;
  int first_row_end = 0;
  int found = 0;
  for (Token cell = run->first, next; cell.offset < run->last.end; cell = next) {
    if (found++ < size && !store(reader, cell)) return false;
    next = token_after(&reader->source, cell);
    bool ends_row = by_gaps ? next.gap != 0 : by_count && found == size;
    if (!ends_row && cell.end < run->last.end) continue;
    Fault fault = found < size ? MTT_ERROR_SHORT_ROW : MTT_ERROR_LONG_ROW;
    if (found != size) return report_mismatch(report, fault, reader->last.end, size, found);
    if (!first_row_end) first_row_end = cell.end;
    found = 0;
  }
  /* Only a border of wall tells a maze that was cut by count from one long row, folded. */
  return !by_count || !has_open_border(reader) || lost_every_break(run) ||
         report_mismatch(report, MTT_ERROR_LONG_ROW, first_row_end, size, run->cells);
}

static bool read_lines(Reader *reader, Run run) {
  do {
    if (run.cells % reader->size != 0 && run.is_split && run.damage == NOWHERE)
      return report_fault(reader->report, MTT_ERROR_BAD_CELL, run.last.end);
    if (!read_run(reader, &run)) return false;
    if (cells_left(reader) == 0) return true;
    run = run_next_row(&reader->source, reader->last, reader->size);
  } while (run_follows(&run, reader->last));
  return report_mismatch(reader->report, MTT_ERROR_MISSING_ROW, reader->last.end, reader->size,
                         reader->cells / reader->size);
}

/* The whole maze is one run, in which every row ends with a line. Says nothing of what is wrong. */
static bool read_wrapped(Reader *reader, const Run *run) {
  bool has_prompt = ends_in_prompt(reader, run);
  if (run->cells < cells_left(reader)) return false;
  note_skipped(reader, run->first.offset);
  for (Token cell = run->first; cells_left(reader) > 0;) {
    if (!store(reader, cell)) return false;
    cell = token_after(&reader->source, cell);
    bool at_line_end =
        !cell.kind || cell.gap & GLYPH_NEWLINE || (has_prompt && !cells_left(reader));
    if (reader->cells % reader->size == 0 && !at_line_end) return false;
  }
  reader->source.is_wrapped = false;
  return (run->damage == NOWHERE || run->damage >= reader->last.end) && !has_open_border(reader);
}

/* A line of wall under the maze is a banner, unless it could be the bottom row. */
static bool is_extra_row(const Reader *reader, const Run *run) {
  if (run_is_legend(run)) return false;
  if (run->walls > 0 && !run_is_wall(run) && !run->among_words) return true;
  if (has_open_border(reader)) return abs(run->cells - reader->size) <= 1;
  return run->cells == reader->size && run->damage == NOWHERE;
}

static bool check_rest(const Reader *reader) {
  Run next = run_next_row(&reader->source, reader->last, reader->size);
  Top other = find_top_past_quotes(&reader->source, reader->maze, reader->last);
  bool is_extra = run_follows(&next, reader->last) && is_extra_row(reader, &next);
  if (is_extra && (!other.is_maze || has_open_border(reader)))
    return report_mismatch(reader->report, MTT_ERROR_EXTRA_ROW, next.first.offset, reader->size, 0);
  if (other.is_maze)
    return report_fault(reader->report, MTT_ERROR_TWO_MAZES, other.row.first.offset);
  note_skipped(reader, reader->source.text.length);
  return true;
}

bool rows_read(Maze *maze, Source source, const Run *top, int size, Report *report) {
  Reader reader = {maze, report, source, .size_line = top->size, .size = size};
  int offset = top->first.offset;
  maze_close(maze);
  *report = (Report){0};
  if (!top->size.kind) report_note(report, MTT_WARNING_NO_SIZE_LINE, offset);
  if (size > MAZE_MAX_SIZE)
    return report_fault(report, MTT_ERROR_TOO_LARGE, top->size.kind ? top->size.offset : offset);
  if (!maze_open(maze, size)) return report_fault(report, MTT_ERROR_OUT_OF_MEMORY, 0);
  bool is_full = source.is_wrapped ? read_wrapped(&reader, top) : read_lines(&reader, *top);
  if (is_full && !check_rest(&reader)) return false;
  /* Without a size line, a row that seems missing at the bottom may be the top wall. */
  if (!top->size.kind && has_open_border(&reader) &&
      (is_full || report->status == MTT_ERROR_MISSING_ROW)) {
    int gap = report->warning_at[MTT_WARNING_OPEN_BORDER].offset;
    return report_fault(report, MTT_ERROR_NO_SIZE_OR_BORDER, gap);
  }
  return is_full && (maze->start || report_fault(report, MTT_ERROR_NO_START, offset));
}
