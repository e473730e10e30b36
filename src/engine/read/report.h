/* Filling in the report of a reading: codes and positions, without words. */
#pragma once

#include "maze_tac_toe.h"

typedef mtt_status Fault;
typedef mtt_warning Note;
typedef mtt_position Position;
typedef mtt_report Report;

/* Returns false, so that a reader can `return report_fault(...)`. */
static inline bool report_fault(Report *report, Fault fault, int offset) {
  report->status = fault;
  report->position.offset = offset;
  return false;
}

static inline bool report_mismatch(Report *report, Fault fault, int offset, int expected,
                                   int found) {
  report->expected = expected;
  report->found = found;
  return report_fault(report, fault, offset);
}

static inline bool report_has(const Report *report, Note note) {
  return report->warnings >> note & 1;
}

static inline void report_note(Report *report, Note note, int offset) {
  if (!report_has(report, note)) report->warning_at[note].offset = offset;
  report->warnings |= 1U << note;
}
