#include "read/run.h"

/* Up to this many stray characters between two cells are a damaged cell. More are words. */
enum { MAX_DAMAGE = 4 };

static const SizeLine NO_SIZE = {NOWHERE, 0};

/* What has been passed on the way to a run. */
typedef struct {
  SizeLine earlier; /* the last wordy line before this one, if it was a size line */
  SizeLine current;
  bool line_has_words;
  bool phrase_has_words; /* since the line began, or the last quote */
  int word_start;        /* of the word that is going on, or NOWHERE */
  int broken_wall;       /* a stray # with only marks and letters since, or NOWHERE */
} Lead;

static void lead_pass(Lead *lead, Token token, Text text) {
  if (token.kind < TOKEN_MARK) lead->broken_wall = NOWHERE;
  if (token.kind == TOKEN_LETTER && text.bytes[token.offset] == '#' && lead->broken_wall == NOWHERE)
    lead->broken_wall = token.offset;
  if (token_is_word(token)) {
    bool alone = token.kind == TOKEN_NUMBER && !lead->phrase_has_words;
    lead->current = alone ? (SizeLine){token.offset, token.value} : NO_SIZE;
    lead->line_has_words = lead->phrase_has_words = true;
    if (lead->word_start == NOWHERE) lead->word_start = token.offset;
  } else if (token_ends_row(token)) {
    SizeLine earlier = lead->line_has_words ? lead->current : lead->earlier;
    *lead = (Lead){
        .earlier = earlier, .current = NO_SIZE, .word_start = NOWHERE, .broken_wall = NOWHERE};
  } else if (token.kind != TOKEN_INVISIBLE) {
    lead->word_start = NOWHERE;
    if (token.kind == TOKEN_QUOTE) lead->phrase_has_words = false;
  }
}

/* Stops just before the next cell. */
static bool find_run(Scanner *scanner, Run *run) {
  bool mid_line = scanner->offset > 0; /* the previous run ended here */
  Lead lead = {NO_SIZE, NO_SIZE, mid_line, mid_line, NOWHERE, NOWHERE};
  Scanner ahead = *scanner;
  for (Token token = scanner_next(&ahead); token.kind != TOKEN_CELL; token = scanner_next(&ahead)) {
    if (token.kind == TOKEN_END) return false;
    lead_pass(&lead, token, ahead.text);
    *scanner = ahead;
  }
  bool after_size = lead.current.offset != NOWHERE;
  int debris = lead.broken_wall == NOWHERE ? lead.word_start : lead.broken_wall;
  *run = (Run){
      .start = *scanner,
      .line = ahead.wordy_lines,
      .groups = 1,
      .damage = after_size ? NOWHERE : debris,
      .among_words = lead.line_has_words && !after_size,
      .size = after_size ? lead.current : lead.earlier,
  };
  return true;
}

/* What follows a cell, up to the next cell or the end of the run. */
typedef struct {
  Token last;
  int visible; /* tokens */
  int word_bytes;
  int first_stray; /* or NOWHERE */
  bool touches_word;
} Gap;

static Gap scan_gap(Scanner *scanner) {
  Gap gap = {.first_stray = NOWHERE};
  while (gap.word_bytes <= MAX_DAMAGE) {
    gap.last = scanner_next(scanner);
    if (gap.last.kind == TOKEN_CELL || token_ends_row(gap.last)) break;
    if (token_is_word(gap.last)) {
      gap.word_bytes += scanner->offset - gap.last.offset;
      gap.touches_word |= gap.visible == 0;
    }
    if (gap.last.kind >= TOKEN_MARK && gap.first_stray == NOWHERE)
      gap.first_stray = gap.last.offset;
    gap.visible += gap.last.kind != TOKEN_INVISIBLE;
  }
  return gap;
}

static void note_damage(Run *run, int offset) {
  if (run->damage == NOWHERE) run->damage = offset;
}

bool run_next(Scanner *scanner, Run *run) {
  if (!find_run(scanner, run)) return false;
  Scanner ahead = *scanner;
  Gap gap = scan_gap(&ahead);
  for (; gap.last.kind == TOKEN_CELL; gap = scan_gap(&ahead)) {
    if (gap.first_stray != NOWHERE) {
      note_damage(run, gap.first_stray);
      run->damaged_gaps++;
    } else if (gap.visible > 0) {
      run->groups++;
    }
    run->cells++;
    run->first_group += run->groups == 1;
    run->has_start |= gap.last.value == TOKEN_START;
    *scanner = ahead;
  }
  run->end = scanner->offset;
  run->among_words |= gap.word_bytes > 0;
  if (gap.touches_word) note_damage(run, gap.first_stray);
  return true;
}
