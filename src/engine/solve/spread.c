#include "solve/spread.h"

#include "util/once.h"
#include "util/simd.h"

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
    to->parts[part] |= (SetPart){boards[1], boards[0]};
  } else {
    to->parts[part] |= boards << (1 << square);
  }
}

/* For each mask, the boards that win. */
static BoardSet winning[MASKS];

static void build_winning(void) {
  for (int i = 0; i < SPELLINGS; i++) {
    Mask line = board_filled(BOARD_SPELLINGS[i]);
    BoardSet spelled = {0};
    for (Mask ems = 0; ems < MASKS; ems++) {
      if ((ems & line) == board_ems(BOARD_SPELLINGS[i])) add(&spelled, ems);
    }
    for (Mask mask = line; mask < MASKS; mask = (mask + 1) | line) {
      for (int part = 0; part < SET_PARTS; part++) winning[mask].parts[part] |= spelled.parts[part];
    }
  }
}

/*
 * An empty square holds no M. So with squares 7 and 8 empty only part 0 has boards in it, and with
 * one of them empty only two parts. `outer` says which are filled. It is a constant once this is
 * inlined, and the compiler drops the empty parts: 9 in 16 remain.
 */
#define FOR_EACH_PART_IN_USE(outer)                                                                \
  _Pragma("GCC unroll 4") for (int part = 0; part < SET_PARTS; part++) if (!(part & ~(outer)))

/* Adds the boards that end with a letter on this square, which must be one of the mask's. */
ALWAYS_INLINE void gather(BoardSet *built, const BoardSet *before, Moves moves, int square,
                          int outer) {
  int outer_before = outer & ~(1 << square >> INNER_SQUARES);
  if (moves >> square & 1) {
    FOR_EACH_PART_IN_USE(outer_before) built->parts[part] |= before->parts[part];
  }
  if (moves >> SQUARES >> square & 1) {
    FOR_EACH_PART_IN_USE(outer_before) add_with_m(built, part, before->parts[part], square);
  }
}

/* A move makes the mask larger, so the sets that lead to a mask are whole when its turn comes. */
ALWAYS_INLINE int spread_quarter(Spread *spread, const Reach *reach, Board from, int outer) {
  BoardSet first = {0};
  add(&first, board_ems(from));
  int wins = 0;
  for (Mask inner = 0; inner < PART_BITS; inner++) {
    Mask mask = outer * PART_BITS | inner;
    BoardSet built = {0};
    if (__builtin_expect(mask == board_filled(from), 0)) built = first;
#pragma GCC unroll 9
    for (int square = 0; square < SQUARES; square++) {
      Mask before = mask - (1U << square);
      if (mask >> square & 1)
        gather(&built, &spread->unfinished[before], reach->moves[before], square, outer);
    }
    FOR_EACH_PART_IN_USE(outer) {
      SetPart won = spread->won[mask].parts[part] = built.parts[part] & winning[mask].parts[part];
      spread->unfinished[mask].parts[part] = built.parts[part] ^ won;
      wins += __builtin_popcountll(won[0]) + __builtin_popcountll(won[1]);
    }
  }
  return wins;
}

int spread_run(Spread *spread, const Reach *reach, Board from) {
  static Once once;
  once_run(&once, build_winning);
  int wins = spread_quarter(spread, reach, from, 0);
  wins += spread_quarter(spread, reach, from, 1);
  wins += spread_quarter(spread, reach, from, 2);
  return wins + spread_quarter(spread, reach, from, 3);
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

int spread_list(const Spread *spread, bool won, Board *boards) {
  const BoardSet *sets = won ? spread->won : spread->unfinished;
  int count = 0;
  Board board = 0;
  do {
    if (has(&sets[board_filled(board)], board_ems(board))) boards[count++] = board;
    board = next_in_text_order(board);
  } while (board != 0);
  return count;
}
