#include "support.h"

int main(void) {
  return run_board_tests() + run_read_tests() + run_solve_tests() + run_memory_tests() > 0;
}
