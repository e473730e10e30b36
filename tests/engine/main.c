/* Runs the tests of the files that are named, or of all. */
#include <stdio.h>
#include <string.h>

#include "support.h"

static const struct {
  const char *file;
  int (*run)(void);
} GROUPS[] = {
    {"test_public.c", run_public_tests}, {"test_board.c", run_board_tests},
    {"test_read.c", run_read_tests},     {"test_solve.c", run_solve_tests},
    {"test_memory.c", run_memory_tests},
};

enum { GROUP_COUNT = sizeof GROUPS / sizeof *GROUPS };

static int run_file(const char *file) {
  for (int i = 0; i < GROUP_COUNT; i++)
    if (strcmp(GROUPS[i].file, file) == 0) return GROUPS[i].run();
  (void)fprintf(stderr, "%s is not listed in main.c.\n", file);
  return 1;
}

int main(int argc, char **argv) {
  int failures = 0;
  for (int i = 1; i < argc; i++) failures += run_file(argv[i]);
  for (int i = 0; argc == 1 && i < GROUP_COUNT; i++) failures += GROUPS[i].run();
  return failures > 0;
}
