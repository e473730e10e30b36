#include "read/loose.h"

#include "read/block.h"

typedef struct {
  Maze *maze;
  Report *report;
  Block block;
  int cells; /* stored so far */
  Run last;  /* the row read last */
} Reader;

static int rows_read(const Reader *reader) { return reader->cells / reader->maze->size; }

static bool store(Reader *reader, Token token) {
  Maze *maze = reader->maze;
  Report *report = reader->report;
  if (token.value == TOKEN_BAD_SQUARE)
    return report_fault(report, MTT_ERROR_BAD_SQUARE, token.offset);
  int row = rows_read(reader);
  int column = reader->cells++ % maze->size;
  int place = maze_place(maze, row, column);
  if (token.value == TOKEN_START) {
    if (maze->start) return report_fault(report, MTT_ERROR_TWO_STARTS, token.offset);
    maze->start = place;
  }
  maze->cells[place] = token.value == TOKEN_START ? CELL_FLOOR : (Cell)token.value;

  bool on_edge = row == 0 || column == 0 || row == maze->size - 1 || column == maze->size - 1;
  if (on_edge && token.value != CELL_WALL)
    report_note(report, MTT_WARNING_OPEN_BORDER, token.offset);
  for (int repairs = token.repairs; repairs; repairs &= repairs - 1) {
    report_note(report, (Note)__builtin_ctz(repairs), token.offset);
  }
  return true;
}

/* How a run divides into rows. */
typedef enum {
  ONE_ROW,
  ROW_PER_GROUP,
  BY_COUNTING, /* the whole maze, with nothing to show where its rows end */
} Division;

static Division division_of(const Reader *reader, const Run *run) {
  int size = reader->maze->size;
  if (run->cells <= size) return ONE_ROW;
  if (run_is_grouped(run)) return ROW_PER_GROUP;
  return reader->block.runs == 1 ? BY_COUNTING : ONE_ROW;
}

static bool begin_row(const Reader *reader, const Run *run, int offset) {
  int size = reader->maze->size;
  if (rows_read(reader) == size) {
    Fault fault =
        reader->block.cells >= 2 * size * size ? MTT_ERROR_TWO_MAZES : MTT_ERROR_EXTRA_ROW;
    return report_mismatch(reader->report, fault, offset, size, 0);
  }
  if (reader->cells > 0 && run->line == reader->last.line)
    report_note(reader->report, MTT_WARNING_ROWS_SHARE_A_LINE, offset);
  return true;
}

/* Reads past the last cell that fits, so that a long row can say how long it is. */
static bool read_row(Reader *reader, Scanner *scanner, const Run *run, Division division) {
  int size = reader->maze->size;
  int found = 0;
  int end = scanner->offset; /* of the last cell that fits */
  while (scanner->offset < run->end && (division != BY_COUNTING || found < size)) {
    Token token = scanner_next(scanner);
    if (token.kind == TOKEN_INVISIBLE) {
      report_note(reader->report, MTT_WARNING_INVISIBLE_CHARACTER, token.offset);
    } else if (token.kind != TOKEN_CELL) {
      if (found > 0 && division == ROW_PER_GROUP) break;
      if (found > 0) report_note(reader->report, MTT_WARNING_SEPARATORS, token.offset);
    } else if (found++ < size) {
      if (found == 1 && !begin_row(reader, run, token.offset)) return false;
      if (!store(reader, token)) return false;
      end = scanner->offset;
    }
  }
  if (found == size) return true;
  Fault fault = found < size ? MTT_ERROR_SHORT_ROW : MTT_ERROR_LONG_ROW;
  return report_mismatch(reader->report, fault, end, size, found);
}

static bool read_run(Reader *reader, const Run *run) {
  if (run->damage != NOWHERE) return report_fault(reader->report, MTT_ERROR_BAD_CELL, run->damage);
  Division division = division_of(reader, run);
  Scanner scanner = run->start;
  while (scanner.offset < run->end) {
    if (!read_row(reader, &scanner, run, division)) return false;
    reader->last = *run;
  }
  return true;
}

/* If the next line has the remains of a row, its own fault says more than "a row is missing". */
static bool too_few_rows(Reader *reader) {
  Run last = reader->last;
  int found = rows_read(reader);
  Scanner scanner = last.start;
  Run next;
  bool more = run_next(&scanner, &next);
  while (more && next.line == last.line) more = run_next(&scanner, &next);
  bool remains =
      more && next.line == last.line + 1 && (!next.among_words || next.damage != NOWHERE);
  if (remains && !read_run(reader, &next)) return false;
  return report_mismatch(reader->report, MTT_ERROR_MISSING_ROW, last.end, reader->maze->size,
                         found);
}

/* Notes the first thing up to `end` that is neither white space nor the size. */
static void note_skipped(Reader *reader, Scanner scanner, int end) {
  while (scanner.offset < end && !report_has(reader->report, MTT_WARNING_TEXT_SKIPPED)) {
    Token token = scanner_next(&scanner);
    bool blank =
        token.kind == TOKEN_NEWLINE || token.kind == TOKEN_SPACE || token.kind == TOKEN_INVISIBLE;
    if (!blank && token.offset != reader->block.first.size.offset) {
      report_note(reader->report, MTT_WARNING_TEXT_SKIPPED, token.offset);
    }
  }
}

/* A line of #s under a finished maze, which is too long or too short to be one more row. */
static bool is_underline(const Reader *reader, const Run *run) {
  int size = reader->maze->size;
  if (rows_read(reader) < size || (run->cells == size && run->damage == NOWHERE)) return false;
  int at = run->start.offset;
  while (at < run->end && run->start.text.bytes[at] == '#') at++;
  return at == run->end;
}

static bool read_block(Reader *reader) {
  const Block *block = &reader->block;
  int size = reader->maze->size;
  Text text = block->first.start.text;
  Scanner scanner = scanner_start(text, block->first.start.comment_hashes);
  Scanner skipped = scanner;
  for (Run run; run_next(&scanner, &run) && run.end <= block->end;) {
    bool is_row = run.end == block->first.end || block_takes_as_row(block, &run);
    if (run.end < block->first.end || !is_row || is_underline(reader, &run)) continue;
    bool interrupted = reader->cells > 0 && run.line > reader->last.line + 1;
    if (interrupted && rows_read(reader) < size) break;
    note_skipped(reader, skipped, run.start.offset);
    if (!read_run(reader, &run)) return false;
    skipped = scanner;
  }
  if (rows_read(reader) < size) return too_few_rows(reader);
  note_skipped(reader, skipped, text.length);
  return true;
}

/* Words in the middle of a row split it in two, and are the cause of its seeming short or gone. */
static void blame_words_in_row(const Reader *reader) {
  Fault fault = reader->report->status;
  if (fault != MTT_ERROR_SHORT_ROW && fault != MTT_ERROR_MISSING_ROW) return;
  const Run *first = &reader->block.first;
  int last_line = (reader->cells > 0 ? reader->last.line : first->line) + 1;
  Scanner scanner = scanner_start(first->start.text, first->start.comment_hashes);
  Run left = {0};
  for (Run right; run_next(&scanner, &right) && right.line <= last_line; left = right) {
    int lacking = reader->maze->size - left.cells - right.cells;
    bool halves = left.line == right.line && left.among_words && (lacking == 0 || lacking == 1);
    if (halves && right.line >= first->line - 1) {
      report_fault(reader->report, MTT_ERROR_BAD_CELL, left.end);
      return;
    }
  }
}

/* The size that the rows themselves suggest. */
static int apparent_size(const Block *block) {
  if (block->runs > 1) return block->width;
  if (run_is_grouped(&block->first)) return block->first.first_group;
  int side = 1;
  while (side * (side + 1) < block->cells) side++;
  return side;
}

static bool open_maze(Reader *reader) {
  const Block *block = &reader->block;
  SizeLine stated = block->first.size;
  int apparent = apparent_size(block);
  if (stated.offset == NOWHERE) {
    stated = (SizeLine){block->first.start.offset, apparent};
    report_note(reader->report, MTT_WARNING_NO_SIZE_LINE, stated.offset);
  }
  int size = stated.value;
  if (size > MAZE_MAX_SIZE) return report_fault(reader->report, MTT_ERROR_TOO_LARGE, stated.offset);
  bool whole_otherwise =
      block->cells == apparent * apparent && block->runs != size && apparent != size;
  bool part_of_a_row = block->runs == 1 && block->cells < size;
  if (size == 0 || (whole_otherwise && !part_of_a_row && block->first.cells != size)) {
    return report_mismatch(reader->report, MTT_ERROR_SIZE_MISMATCH, stated.offset, size, apparent);
  }
  return maze_open(reader->maze, size) || report_fault(reader->report, MTT_ERROR_OUT_OF_MEMORY, 0);
}

static bool is_blank(Text text) {
  Glyph glyph = text_glyph(text, 0);
  while (glyph.kind != GLYPH_END && glyph.kind <= GLYPH_INVISIBLE)
    glyph = text_glyph(text, glyph.end);
  return glyph.kind == GLYPH_END;
}

bool loose_read(Maze *maze, Text text, Report *report) {
  Reader reader = {.maze = maze, .report = report};
  if (!block_find(&reader.block, text)) {
    return report_fault(report, is_blank(text) ? MTT_ERROR_EMPTY : MTT_ERROR_NO_MAZE, 0);
  }
  if (!open_maze(&reader)) return false;
  if (!read_block(&reader)) {
    blame_words_in_row(&reader);
    return false;
  }
  if (!maze->start)
    return report_fault(report, MTT_ERROR_NO_START, reader.block.first.start.offset);
  if (report_has(report, MTT_WARNING_NO_SIZE_LINE) && report_has(report, MTT_WARNING_OPEN_BORDER)) {
    return report_fault(report, MTT_ERROR_NO_SIZE_OR_BORDER,
                        report->warning_at[MTT_WARNING_OPEN_BORDER].offset);
  }
  int second = reader.block.second_maze;
  return second == NOWHERE || report_fault(report, MTT_ERROR_TWO_MAZES, second);
}
