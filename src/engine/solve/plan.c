#include "solve/plan.h"

#include <string.h>

void plan_make(Plan *plan, const Reach *reach, Board from, Board target) {
  memset(plan->last_square, PLAN_UNREACHED, sizeof plan->last_square);
  plan->fullest = board_filled(from);
  plan->last_square[plan->fullest] = SQUARES;
  plan->most_letters = 0;

  for (Mask mask = 0; mask < MASKS; mask++) {
    if (plan->last_square[mask] == PLAN_UNREACHED) continue;
    int letters = __builtin_popcount(mask);
    if (letters > plan->most_letters) plan->most_letters = letters;
    Board part = board_part(target, mask);
    if (part != target && board_wins(part)) continue;
    if (letters > __builtin_popcount(plan->fullest)) plan->fullest = mask;
    for (Moves moves = reach->moves[mask] & target; moves; moves &= moves - 1) {
      int square = move_square(__builtin_ctz(moves));
      plan->last_square[mask | 1U << square] = (int8_t)square;
    }
  }
}
