#include "solve/spread.h"

#include <string.h>

/* The Ms on squares 0 to 6 pick a bit within a part. Those on squares 7 and 8 pick the part. */
enum { INNER_SQUARES = 7 };

static bool has(const BoardSet *set, Mask ems) {
  return set->parts[ems / PART_BITS][ems / 64 % 2] >> ems % 64 & 1;
}

static void add(BoardSet *set, Mask ems) {
  set->parts[ems / PART_BITS][ems / 64 % 2] |= (uint64_t)1 << ems % 64;
}

/*
 * Writing O leaves a board's Ms alone, so its bit stays put. Writing M on square s adds 2^s to
 * them, so every bit of the set moves up by 2^s. With squares 0 and 1 filled, M on square 2:
 *
 *   bit       7   6   5   4   3   2   1   0
 *   before    .   .   .   .  MM.  .  MO.  .
 *   after    MMM  .  MOM  .   .   .   .   .
 *
 * No board in the set has M on the empty square s, so the addition never carries: a bit stays in
 * its word below square 6, and from there on whole words or parts move.
 */
static inline void add_with_m(BoardSet *to, int part, SetPart boards, int square) {
  if (square >= INNER_SQUARES) {
    to->parts[part | 1 << (square - INNER_SQUARES)] |= boards;
  } else if (square == INNER_SQUARES - 1) {
    to->parts[part] |= __builtin_shufflevector(boards, boards, 1, 0);
  } else {
    to->parts[part] |= boards << (1 << square);
  }
}

/* For each mask, the boards that win. Built on first use. */
static const BoardSet *winning_sets(void) {
  static BoardSet winning[MASKS];
  static bool ready;
  for (int i = 0; !ready && i < SPELLINGS; i++) {
    Mask line = board_filled(BOARD_SPELLINGS[i]);
    BoardSet spelled = {0};
    for (Mask ems = 0; ems < MASKS; ems++) {
      if ((ems & line) == board_ems(BOARD_SPELLINGS[i])) add(&spelled, ems);
    }
    for (Mask mask = line; mask < MASKS; mask = (mask + 1) | line) {
      for (int part = 0; part < SET_PARTS; part++) winning[mask].parts[part] |= spelled.parts[part];
    }
  }
  ready = true;
  return winning;
}

/*
 * An empty square holds no M. So with squares 7 and 8 empty only part 0 has boards in it, and with
 * one of them empty only two parts. `outer` says which are filled. It is a constant once this is
 * inlined, and the compiler drops the empty parts: 9 in 16 remain.
 */
#define FOR_PARTS_IN_USE(part, outer)                                                              \
  _Pragma("GCC unroll 4") for (int part = 0; part < SET_PARTS; part++) if (!(part & ~(outer)))

__attribute__((always_inline)) static inline int
spread_quarter(BoardSet *built, const BoardSet *winning, const Reach *reach, int outer) {
  int wins = 0;
  for (int mask = outer * PART_BITS; mask < (outer + 1) * PART_BITS; mask++) {
    SetPart unfinished[SET_PARTS];
    FOR_PARTS_IN_USE(part, outer) {
      SetPart won = built[mask].parts[part] & winning[mask].parts[part];
      wins += __builtin_popcountll(won[0]) + __builtin_popcountll(won[1]);
      unfinished[part] = built[mask].parts[part] ^ won;
    }
    Moves moves = reach->moves[mask];
#pragma GCC unroll 9
    for (int square = 0; square < SQUARES; square++) {
      if (!(moves & moves_on(1U << square))) continue;
      BoardSet *next = &built[mask + (1 << square)];
      if (moves >> square & 1) {
        FOR_PARTS_IN_USE(part, outer) next->parts[part] |= unfinished[part];
      }
      if (moves >> SQUARES >> square & 1) {
        FOR_PARTS_IN_USE(part, outer) add_with_m(next, part, unfinished[part], square);
      }
    }
  }
  return wins;
}

int spread_run(Spread *spread, const Reach *reach, Board from) {
  const BoardSet *winning = winning_sets();
  BoardSet *built = memset(spread->built, 0, sizeof spread->built);
  add(&built[board_filled(from)], board_ems(from));
  /* A move makes the mask larger, so each set is whole by the time its turn comes. */
  int wins = spread_quarter(built, winning, reach, 0);
  wins += spread_quarter(built, winning, reach, 1);
  wins += spread_quarter(built, winning, reach, 2);
  return wins + spread_quarter(built, winning, reach, 3);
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
    if (has(&spread->built[board_filled(board)], board_ems(board)) && board_wins(board) == winning)
      boards[count++] = board;
    board = next_in_text_order(board);
  } while (board != 0);
  return count;
}
