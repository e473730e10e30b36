/* mtt-solve: prints the count for the maze in a file, or on standard input. */
#include "maze_tac_toe.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { EXIT_BAD_INPUT = 2 };

static const char USAGE[] =
    "Usage: mtt-solve [--strict] [FILE]\n"
    "Prints the number of winning boards of a Maze Tac Toe maze.\n"
    "The maze is UTF-8 text. With no FILE, or with -, it is read from standard input.\n"
    "  --strict  accept only what the contest allows\n";

static int refuse(const char *name, const char *cause) {
  (void)fprintf(stderr, "mtt-solve: %s: %s\n", name, cause);
  return EXIT_BAD_INPUT;
}

static int refuse_text(const char *name, const mtt_report *report) {
  (void)fprintf(stderr, "mtt-solve: %s: Line %d, column %d: %s", name, (int)report->position.line,
                (int)report->position.column, mtt_status_to_text(report->status));
  if (report->expected > 0 && report->found > 0)
    (void)fprintf(stderr, " Expected %d, found %d.", (int)report->expected, (int)report->found);
  (void)fputc('\n', stderr);
  return EXIT_BAD_INPUT;
}

static void warn(const char *name, const mtt_report *report) {
  for (int warning = 0; warning < MTT_WARNINGS; warning++) {
    if (!(report->warnings >> warning & 1)) continue;
    mtt_position at = report->warning_at[warning];
    (void)fprintf(stderr, "mtt-solve: warning: %s: Line %d, column %d: %s\n", name, (int)at.line,
                  (int)at.column, mtt_warning_to_text((mtt_warning)warning));
  }
}

/* By its byte-order mark, or else by the zero half of its first character. */
static bool is_utf16(const char *text, size_t length) {
  if (length < 2) return false;
  return memcmp(text, "\xFF\xFE", 2) == 0 || memcmp(text, "\xFE\xFF", 2) == 0 ||
         (text[0] == '\0') != (text[1] == '\0');
}

static int solve(const char *name, const char *text, size_t length, bool strict) {
  if (is_utf16(text, length))
    return refuse(name, "The text is in UTF-16, and mtt-solve reads only UTF-8. Save it as that.");
  mtt_maze *maze;
  mtt_report report;
  mtt_status status = mtt_maze_read(text, length, strict, &report, &maze);
  if (status != MTT_OK && status != MTT_ERROR_OUT_OF_MEMORY) return refuse_text(name, &report);
  int count = 0;
  if (status == MTT_OK) status = mtt_maze_count(maze, &count);
  mtt_maze_free(maze);
  if (status != MTT_OK) return refuse(name, mtt_status_to_text(status));
  warn(name, &report);
  if (printf("%d\n", count) < 0 || fflush(stdout) != 0)
    return refuse("standard output", strerror(errno));
  return EXIT_SUCCESS;
}

static int solve_file(const char *name, FILE *file, bool strict) {
  /* One byte past the limit is enough to be refused. Pages that stay unused cost nothing. */
  char *text = malloc(MTT_MAX_TEXT_BYTES + 1);
  if (!text) return refuse(name, mtt_status_to_text(MTT_ERROR_OUT_OF_MEMORY));
  size_t length = fread(text, 1, MTT_MAX_TEXT_BYTES + 1, file);
  int outcome = ferror(file) ? refuse(name, strerror(errno)) : solve(name, text, length, strict);
  free(text);
  return outcome;
}

int main(int argc, char **argv) {
  bool strict = false;
  const char *path = NULL;
  for (int i = 1; i < argc; i++) {
    if (strcmp(argv[i], "--help") == 0 || strcmp(argv[i], "-h") == 0)
      return fputs(USAGE, stdout) < 0;
    if (strcmp(argv[i], "--strict") == 0) {
      strict = true;
    } else if (argv[i][0] == '-' && argv[i][1] != '\0') {
      return refuse(argv[i], "There is no such option. Try --help.");
    } else if (path) {
      return refuse(argv[i], "Give one file at a time.");
    } else {
      path = argv[i];
    }
  }
  if (!path || strcmp(path, "-") == 0) return solve_file("standard input", stdin, strict);

  FILE *file = fopen(path, "rb");
  if (!file) return refuse(path, strerror(errno));
  int outcome = solve_file(path, file, strict);
  (void)fclose(file);
  return outcome;
}
