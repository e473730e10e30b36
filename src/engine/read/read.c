#include "read/read.h"

#include "read/exact.h"
#include "read/loose.h"

static bool within_contest_limits(const Maze *maze, Report *report) {
  if (maze->size < CONTEST_MIN_SIZE || maze->size > CONTEST_MAX_SIZE) {
    return report_mismatch(report, MTT_ERROR_CONTEST_SIZE, 0, 0, maze->size);
  }
  return !report_has(report, MTT_WARNING_OPEN_BORDER) ||
         report_fault(report, MTT_ERROR_CONTEST_BORDER,
                      report->warning_at[MTT_WARNING_OPEN_BORDER].offset);
}

static bool read_any_form(Maze *maze, Text text, bool strict, Report *report) {
  if (text.length > MTT_MAX_TEXT_BYTES) return report_fault(report, MTT_ERROR_TEXT_TOO_LONG, 0);
  if (exact_read(maze, text, report)) return !strict || within_contest_limits(maze, report);
  if (report->status == MTT_ERROR_OUT_OF_MEMORY) return false;

  /* Strict reading goes on too: if the maze is damaged, that is the better thing to say. */
  int departure = report->position.offset;
  *report = (Report){0};
  maze_close(maze);
  if (!loose_read(maze, text, report)) return false;
  return !strict || report_fault(report, MTT_ERROR_CONTEST_FORM, departure);
}

bool maze_read(Maze *maze, Text text, bool strict, Report *report) {
  *maze = (Maze){0};
  *report = (Report){0};
  if (!read_any_form(maze, text, strict, report)) {
    maze_close(maze);
    text_locate(text, &report->position);
    return false;
  }
  for (Note note = 0; note < MTT_WARNINGS; note++) {
    if (report_has(report, note)) text_locate(text, &report->warning_at[note]);
  }
  return true;
}
