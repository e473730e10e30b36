#include "solve/plan.h"

#include <string.h>

void plan_make(Plan *plan, const Reach *reach, Board from, Board target) {
  memset(plan->last_square, PLAN_UNREACHED, sizeof plan->last_square);
  plan->fullest = board_filled(from);
  plan->last_square[plan->fullest] = SQUARES;

  for (Mask mask = 0; mask < MASKS; mask++) {
    if (plan->last_square[mask] == PLAN_UNREACHED) continue;
    Board part = board_part(target, mask);
    if (part != target && board_wins(part)) continue;
    if (__builtin_popcount(mask) > __builtin_popcount(plan->fullest)) plan->fullest = mask;
    for (Moves moves = reach->moves[mask] & target; moves; moves &= moves - 1) {
      int square = move_square(__builtin_ctz(moves));
      plan->last_square[mask | 1U << square] = (int8_t)square;
    }
  }
}
