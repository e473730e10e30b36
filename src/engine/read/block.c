#include "read/block.h"

/* "O11 and M22 or O13" has a gap full of letters after almost every cell. */
static bool reads_as_prose(const Run *run) { return run->damaged_gaps > (run->cells + 1) / 3; }

bool block_takes_as_row(const Block *block, const Run *run) {
  int width = block->anchor_width;
  if (reads_as_prose(run) || (run->cells < 2 && width > 1)) return false;
  return run->among_words ? 4 * run->cells > 3 * width : 2 * run->cells >= width;
}

/* One or two cells in a sentence. */
static bool is_mention(const Run *run) {
  return run->cells <= 2 && run->size.offset == NOWHERE && run->among_words;
}

/* A start with any neighbour beats a row without one, such as a banner of #s. */
static int anchor_score(const Run *run) {
  if (reads_as_prose(run) || is_mention(run)) return 0;
  if (run->has_start) return 4 * run->cells + !run->among_words;
  return run->cells < 7 ? run->cells : 7;
}

static bool find_anchor(Scanner scanner, Run *anchor) {
  int best = 0;
  for (Run run; run_next(&scanner, &run);) {
    if (anchor_score(&run) <= best) continue;
    best = anchor_score(&run);
    *anchor = run;
  }
  return best > 0;
}

/*
 * Walls come in threes, so one or two #s left over at the start of most rows are a comment marker.
 * Lines vote by their length, so blank ones have no say.
 */
static int count_comment_hashes(Text text, int from, int to) {
  int votes[3] = {0};
  int hashes = 0;
  int length = 0;
  for (Glyph glyph = {.end = from}; glyph.end < to;) {
    glyph = text_glyph(text, glyph.end);
    if (glyph.code == '#' && hashes == length) hashes++;
    if (glyph.kind == GLYPH_WORD || (length > 0 && glyph.kind == GLYPH_SPACE)) length++;
    if (glyph.kind != GLYPH_NEWLINE && glyph.end < to) continue;
    votes[hashes % 3] += length;
    hashes = length = 0;
  }
  int marker = votes[1] > votes[2] ? 1 : 2;
  return votes[marker] > 2 * votes[0] ? marker : 0;
}

typedef struct {
  Block block;
  Run last;
  int width_lead; /* Boyer and Moore's majority vote */
} Gathering;

/* A single foreign line inside an unfinished block is a ruined row, not the block's end. */
static bool continues(const Gathering *gathering, const Run *row) {
  const Run *last = &gathering->last;
  if (gathering->block.runs == 0) return false;
  if (row->line - last->line <= 1) return true;
  return row->line - last->line == 2 && row->size.offset == NOWHERE && row->cells == last->cells &&
         gathering->block.runs < row->cells;
}

static bool has_number_in_front(const Run *run) {
  return run->size.offset >= run->start.line_start;
}

static void gather(Gathering *gathering, const Run *row) {
  Block *block = &gathering->block;
  if (block->runs++ == 0) block->first = *row;
  /* When the second row has a number in front too, those are line numbers and not the size. */
  if (block->runs == 2 && has_number_in_front(&block->first) && has_number_in_front(row))
    block->first.size.offset = NOWHERE;
  block->end = row->end;
  block->cells += row->cells;
  if (gathering->width_lead == 0) block->width = run_width(row);
  gathering->width_lead += run_width(row) == block->width ? 1 : -1;
  gathering->last = *row;
}

static Block block_around(Scanner scanner, const Run *anchor) {
  const Gathering fresh = {.block = {.anchor_width = run_width(anchor)}};
  Gathering gathering = fresh;
  for (Run run; run_next(&scanner, &run);) {
    if (run.end != anchor->end && !block_takes_as_row(&fresh.block, &run)) continue;
    if (!continues(&gathering, &run)) {
      if (gathering.block.end >= anchor->end) break;
      gathering = fresh;
    }
    gather(&gathering, &run);
  }
  return gathering.block;
}

static bool is_square(int number) {
  int side = 1;
  while (side * side < number) side++;
  return side * side == number;
}

/* Outside the block, a start among equal rows, or in a whole square of cells, is another maze. */
static int find_second_maze(Scanner scanner, const Block *block) {
  int block_start = block->first.start.offset;
  Run previous = {0};
  int stack_start = 0;
  for (Run run; run_next(&scanner, &run); previous = run) {
    bool stacked = run.cells > 1 && run.cells == previous.cells && run.line - previous.line <= 1;
    if (!stacked) stack_start = run.start.offset;
    if ((run.end > block_start && run.end <= block->end) || reads_as_prose(&run)) continue;
    bool is_maze = stacked ? run.has_start || previous.has_start
                           : run.has_start && run.cells >= 9 && is_square(run.cells);
    if (is_maze) return stack_start > block_start ? stack_start : block_start;
  }
  return NOWHERE;
}

bool block_find(Block *block, Text text) {
  Run anchor;
  Scanner scanner = scanner_start(text, 0);
  if (!find_anchor(scanner, &anchor)) return false;
  *block = block_around(scanner, &anchor);

  int hashes = count_comment_hashes(text, block->first.start.line_start, block->end);
  if (hashes > 0) {
    scanner = scanner_start(text, hashes);
    if (!find_anchor(scanner, &anchor)) return false;
    *block = block_around(scanner, &anchor);
  }
  block->second_maze = find_second_maze(scanner, block);
  return true;
}
