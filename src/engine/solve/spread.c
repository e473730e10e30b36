#include "solve/spread.h"

#include <string.h>

/*
 * Writing O leaves a board's Ms alone, so its bit stays put. Writing M on square s adds 2^s to
 * them, so every bit of the set moves up by 2^s. With squares 0 and 1 filled, M on square 2:
 *
 *   bit       7   6   5   4   3   2   1   0
 *   before    .   .   .   .  MM.  .  MO.  .
 *   after    MMM  .  MOM  .   .   .   .   .
 *
 * No board in the set has M on the empty square s, so the addition never carries: below square 6
 * a bit stays in its word, and from there on whole words move.
 */
static inline BoardSet write_m(BoardSet set, int square) {
  const BoardSet none = {0};
  switch (square) {
  case 6:
    return __builtin_shufflevector(none, set, 0, 8, 0, 10, 0, 12, 0, 14);
  case 7:
    return __builtin_shufflevector(none, set, 0, 1, 8, 9, 0, 1, 12, 13);
  case 8:
    return __builtin_shufflevector(none, set, 0, 1, 2, 3, 8, 9, 10, 11);
  default:
    return set << (1 << square);
  }
}

static inline int count_boards(BoardSet set) {
  int count = 0;
  for (int word = 0; word < BOARD_SET_WORDS; word++) count += __builtin_popcountll(set[word]);
  return count;
}

/* Every choice of Ms that fits the spelling, whatever the other six squares hold. */
static BoardSet boards_spelling(Board spelling) {
  BoardSet set = {1};
  for (int square = 0; square < SQUARES; square++) {
    if (board_ems(spelling) >> square & 1) {
      set = write_m(set, square);
    } else if (!(spelling >> square & 1)) {
      set |= write_m(set, square);
    }
  }
  return set;
}

/* For each mask, the boards that win. Built on first use. */
static const BoardSet *winning_sets(void) {
  static BoardSet winning[MASKS];
  static bool ready;
  for (int i = 0; !ready && i < SPELLINGS; i++) {
    BoardSet spelled = boards_spelling(BOARD_SPELLINGS[i]);
    Mask line = board_filled(BOARD_SPELLINGS[i]);
    for (Mask mask = line; mask < MASKS; mask = (mask + 1) | line) winning[mask] |= spelled;
  }
  ready = true;
  return winning;
}

int spread_run(Spread *spread, const Reach *reach, Board from) {
  const BoardSet *winning = winning_sets();
  BoardSet *built = memset(spread->built, 0, sizeof spread->built);
  built[board_filled(from)][board_ems(from) / 64] = (uint64_t)1 << board_ems(from) % 64;

  int wins = 0;
  /* A move makes the mask larger, so each set is whole by the time its turn comes. */
  for (Mask mask = 0; mask < MASKS; mask++) {
    wins += count_boards(built[mask] & winning[mask]);
    BoardSet unfinished = built[mask] & ~winning[mask];
    Moves moves = reach->moves[mask];
#pragma GCC unroll 9
    for (int square = 0; square < SQUARES; square++) {
      BoardSet *next = &built[mask | 1U << square];
      if (moves >> square & 1) *next |= unfinished;
      if (moves >> SQUARES >> square & 1) *next |= write_m(unfinished, square);
    }
  }
  return wins;
}

/* Counts like an odometer whose wheels read . M O, with the last square turning fastest. */
static Board next_in_text_order(Board board) {
  for (int square = SQUARES - 1; square >= 0; square--) {
    Board o = 1U << square;
    Board m = o << SQUARES;
    if (!(board & o)) return board & m ? board ^ m ^ o : board | m;
    board ^= o;
  }
  return 0;
}

int spread_list(const Spread *spread, bool winning, Board *boards) {
  int count = 0;
  Board board = 0;
  do {
    if (spread_has(spread, board) && board_wins(board) == winning) boards[count++] = board;
    board = next_in_text_order(board);
  } while (board != 0);
  return count;
}
