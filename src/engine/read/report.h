/* What reading a maze has to say: codes and positions. The wording is in src/api/messages.ts. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef enum {
  FAULT_NONE,
  FAULT_OUT_OF_MEMORY,
  FAULT_TEXT_TOO_LONG,
  FAULT_EMPTY,
  FAULT_NO_MAZE,
  FAULT_TOO_LARGE,
  FAULT_SIZE_MISMATCH, /* expected: the size line; found: the width of the rows */
  FAULT_BAD_CELL,
  FAULT_BAD_SQUARE,
  FAULT_SHORT_ROW, /* expected and found: cells */
  FAULT_LONG_ROW,
  FAULT_MISSING_ROW, /* expected and found: rows */
  FAULT_EXTRA_ROW,
  FAULT_NO_START,
  FAULT_TWO_STARTS,
  FAULT_TWO_MAZES,
  FAULT_NO_SIZE_OR_BORDER,
  FAULT_CONTEST_FORM,
  FAULT_CONTEST_SIZE, /* found: the size */
  FAULT_CONTEST_BORDER,
} Fault;

/* Ways in which an accepted text departs from the contest's form. */
typedef enum {
  NOTE_LOWER_CASE,
  NOTE_ELLIPSIS,
  NOTE_ZERO_FOR_O,
  NOTE_INVISIBLE,
  NOTE_SEPARATORS,
  NOTE_SHARED_LINE,
  NOTE_TEXT_SKIPPED,
  NOTE_NO_SIZE_LINE,
  NOTE_OPEN_BORDER,
  NOTE_FULL_WIDTH,
  NOTE_WRAPPED_ROW,
  NOTES,
} Note;

/* Lines and columns count from 1, in characters. */
typedef struct {
  int32_t offset; /* in bytes */
  int32_t line;
  int32_t column;
} Position;

/* Only 32-bit numbers, so that JavaScript can read it as an array. */
typedef struct {
  int32_t fault;
  int32_t expected;
  int32_t found;
  Position position;
  int32_t notes;           /* one bit for each Note */
  Position note_at[NOTES]; /* where each first applies */
} Report;

/* Returns false, so that a reader can `return report_fault(...)`. */
static inline bool report_fault(Report *report, Fault fault, int offset) {
  report->fault = (int32_t)fault;
  report->position.offset = offset;
  return false;
}

static inline bool report_mismatch(Report *report, Fault fault, int offset, int expected,
                                   int found) {
  report->expected = expected;
  report->found = found;
  return report_fault(report, fault, offset);
}

static inline bool report_has(const Report *report, Note note) { return report->notes >> note & 1; }

static inline void report_note(Report *report, Note note, int offset) {
  if (!report_has(report, note)) report->note_at[note].offset = offset;
  report->notes |= 1 << note;
}
