/*
 * The moves on offer depend only on the filled squares, so the words of rows.h are grouped by their
 * upper mask. A mask of k squares has 2^k words: bit r of a word's index says whether the r-th of
 * those squares holds M. A move only makes a mask larger, so a group is whole when its turn comes.
 */
#include "solve/spread.h"

#include "util/once.h"
#include "util/simd.h"

enum { BLOCK_WORDS = 4, UPPER_MASKS = 1 << UPPER_SQUARES, BOTTOM_MASKS = 1 << ROW_SQUARES };

static struct {
  int first_block[UPPER_MASKS + 1]; /* of each upper mask's group */
  int word_of[UPPER_FORMS];
  Block winning[SPREAD_BLOCKS];
  Rows
      filled_as[1 << BOTTOM_MASKS]; /* for a set of bottom masks, the forms that have one of them */
} tables;

static int index_in_group(Board upper) {
  int index = 0;
  for (int square = UPPER_SQUARES - 1; square >= 0; square--) {
    if (board_filled(upper) >> square & 1)
      index = 2 * index + (int)(board_ems(upper) >> square & 1);
  }
  return index;
}

static void build_tables(void) {
  const Forms *forms = rows_forms();
  for (Mask mask = 0; mask < UPPER_MASKS; mask++) {
    int words = 1 << __builtin_popcount(mask);
    tables.first_block[mask + 1] = tables.first_block[mask] + (words - 1) / BLOCK_WORDS + 1;
  }
  for (int i = 0; i < UPPER_FORMS; i++) {
    Board upper = forms->upper[i];
    int word = BLOCK_WORDS * tables.first_block[board_filled(upper)] + index_in_group(upper);
    tables.word_of[i] = word;
    tables.winning[word / BLOCK_WORDS][word % BLOCK_WORDS] = forms->winning[i];
  }
  for (int bit = 0; bit < ROW_FORMS; bit++) {
    Mask filled = board_filled(forms->bottom[bit]) >> UPPER_SQUARES;
    tables.filled_as[1 << filled] |= 1U << bit;
  }
  for (int set = 1; set < 1 << BOTTOM_MASKS; set++)
    tables.filled_as[set] = tables.filled_as[set & -set] | tables.filled_as[set & (set - 1)];
}

/* For each move and upper mask, a byte: the bottom masks under which the move is on offer. */
typedef struct {
  Block bytes[BOTTOM_MASKS][UPPER_MASKS / BLOCK_WORDS];
} Offers;

/*
 * `reach` has a word for each bottom mask and a bit for each move, and we need the reverse. So each
 * byte of eight words is transposed as a square of bits, by swapping ever smaller corners:
 *
 *   a b      a c
 *   c d  ->  b d
 */
static void transpose(Offers *offers, const Reach *reach) {
  static const uint32_t LOW_HALVES[] = {0, 0x555555, 0x333333, 0, 0x0F0F0F};
  for (int block = 0; block < UPPER_MASKS / BLOCK_WORDS; block++) {
    Block words[BOTTOM_MASKS];
#pragma GCC unroll 8
    for (int i = 0; i < BOTTOM_MASKS; i++)
      words[i] = (Block)bytes_load(&reach->moves[UPPER_MASKS * i + BLOCK_WORDS * block]);
#pragma GCC unroll 3
    for (int side = 4; side > 0; side /= 2) {
#pragma GCC unroll 8
      for (int i = 0; i < BOTTOM_MASKS; i++) {
        if (i & side) continue;
        Block difference = (words[i] >> side ^ words[i + side]) & LOW_HALVES[side];
        words[i] ^= difference << side;
        words[i + side] ^= difference;
      }
    }
#pragma GCC unroll 8
    for (int i = 0; i < BOTTOM_MASKS; i++) offers->bytes[i][block] = words[i];
  }
}

/* The bottom rows with which the move is on offer. */
static inline Rows offered(const Offers *offers, Mask upper, int move) {
  Rows bytes = ((const Rows *)offers->bytes[move % 8])[upper];
  return tables.filled_as[bytes >> move / 8 * 8 & 0xFF];
}

/*
 * Writes bottom letters on the unfinished boards, until that makes no new unfinished one. One round
 * is mostly enough, as those letters were written under smaller upper masks already. One
 * multiplication makes both shifts, for M and for O.
 */
static inline void write_below(Block *blocks, const Block *winning, int count, const Offers *offers,
                               Mask upper) {
  Rows allowed[ROW_SQUARES];
#pragma GCC unroll 3
  for (int column = 0; column < ROW_SQUARES; column++) {
    int square = UPPER_SQUARES + column;
    allowed[column] = offered(offers, upper, SQUARES + square) << rows_weight(column) |
                      offered(offers, upper, square) << 2 * rows_weight(column);
  }
  for (int i = 0; i < count; i++) {
    Block built = blocks[i];
    Block unfinished = built & ~winning[i];
    do {
      Block made = {0};
#pragma GCC unroll 3
      for (int column = 0; column < ROW_SQUARES; column++) {
        Rows both_letters = 1U << rows_weight(column) | 1U << 2 * rows_weight(column);
        made |= (unfinished & rows_empty_at(column)) * both_letters & allowed[column];
      }
      unfinished = made & ~(built | winning[i]);
      built |= made;
    } while (bytes_any((Bytes)unfinished));
    blocks[i] = built;
  }
}

/*
 * Writes on an upper square that has `rank` filled squares before it. That puts a new bit into each
 * word's index, so the words with O and those with M are dealt out in runs of 2^rank:
 *
 *   rank 0    o0 m0 o1 m1   o2 m2 o3 m3
 *   rank 1    o0 o1 m0 m1   o2 o3 m2 m3
 *   rank 2    o0 o1 o2 o3   m0 m1 m2 m3
 *
 * A group of one or two words spills only zeros into the block after its target.
 */
static inline void write_above(Block *to, const Block *from, const Block *winning, int count,
                               int rank, Rows with_o, Rows with_m) {
  for (int i = 0; i < count; i++) {
    Block o = from[i] & ~winning[i] & with_o;
    Block m = from[i] & ~winning[i] & with_m;
    if (rank == 0) {
      to[2 * i] |= (Block){o[0], m[0], o[1], m[1]};
      to[2 * i + 1] |= (Block){o[2], m[2], o[3], m[3]};
    } else if (rank == 1) {
      to[2 * i] |= (Block){o[0], o[1], m[0], m[1]};
      to[2 * i + 1] |= (Block){o[2], o[3], m[2], m[3]};
    } else {
      int run = 1 << (rank - 2);
      to[i + (i & -run)] |= o;
      to[i + (i & -run) + run] |= m;
    }
  }
}

static void start_with(Spread *spread, Board board) {
  const Forms *forms = rows_forms();
  int upper = 0;
  int bottom = 0;
  while (forms->upper[upper] != board_part(board, UPPER_MASKS - 1)) upper++;
  while ((forms->upper[upper] | forms->bottom[bottom]) != board) bottom++;
  *spread = (Spread){0};
  ((Rows *)spread->built)[tables.word_of[upper]] = 1U << bottom;
}

int spread_run(Spread *spread, const Reach *reach, Board from) {
  static Once once;
  once_run(&once, build_tables);
  Offers offers;
  transpose(&offers, reach);
  start_with(spread, from);

  for (Mask upper = 0; upper < UPPER_MASKS; upper++) {
    int first = tables.first_block[upper];
    int count = tables.first_block[upper + 1] - first;
    write_below(&spread->built[first], &tables.winning[first], count, &offers, upper);
#pragma GCC unroll 6
    for (int square = 0; square < UPPER_SQUARES; square++) {
      if (upper >> square & 1) continue;
      write_above(&spread->built[tables.first_block[upper | 1U << square]], &spread->built[first],
                  &tables.winning[first], count, __builtin_popcount(upper % (1U << square)),
                  offered(&offers, upper, square), offered(&offers, upper, SQUARES + square));
    }
  }
  int wins = 0;
  for (int i = 0; i < SPREAD_BLOCKS; i++) {
    Halves won = (Halves)(spread->built[i] & tables.winning[i]);
    wins += __builtin_popcountll(won[0]) + __builtin_popcountll(won[1]);
  }
  return wins;
}

int spread_list(const Spread *spread, bool won, Board *boards) {
  const Forms *forms = rows_forms();
  int count = 0;
  for (int i = 0; i < UPPER_FORMS; i++) {
    Rows rows = ((const Rows *)spread->built)[tables.word_of[i]];
    for (rows &= won ? forms->winning[i] : ~forms->winning[i]; rows; rows &= rows - 1)
      boards[count++] = forms->upper[i] | forms->bottom[__builtin_ctz(rows)];
  }
  return count;
}
