#include "support.h"

int main(void) {
  int failures = run_public_tests();
  failures += run_board_tests() + run_read_tests() + run_solve_tests() + run_memory_tests();
  return failures > 0;
}
