/*
 * A queue of (cell, board) states would have to take millions, one by one. Here each cell has a bit
 * for each board instead, and a footstep moves whole sets: a cell takes in its neighbours' boards,
 * and its paper writes on them.
 *
 * A step changes colour on a chessboard. So one depth writes only cells of one colour and reads
 * only the other, and no board takes two steps at once.
 */
#include "textbook/discovery.h"

#include "util/heap.h"

/*
 * A board's number in base 3 is split in two: the top row picks one of 27 bits, and the other rows
 * pick one of 729 words. A letter on the top row moves bits within their word, and any other letter
 * moves whole words. O on square 1 adds 3:
 *
 *   bit       8    7    6    5    4    3    2    1    0
 *   before    .    .   .M.   .    .    .   M..   .   ...
 *   after     .    .   .M.  MO.   .   .O.   .    .    .
 */
enum { ROW_SQUARES = 3, WORD_BITS = 27, WORDS = BOARDS / WORD_BITS };

typedef struct {
  uint32_t words[WORDS];
} Boards;

/* A cell that is no wall. */
typedef struct {
  Boards held; /* the unfinished boards that have reached it */
  int cell;
  Cell content;
  int colour;
  int changed_at;         /* the depth at which `held` last grew, or -1 */
  int beside[DIRECTIONS]; /* the neighbouring spots; spot 0 stands for wall, and stays empty */
} Spot;

struct mtt_discovery {
  int depth;
  Boards winning;
  Boards won;
  uint16_t reached[MTT_CONTEST_MAX_CELLS];
  mtt_state wins[MTT_MAX_COUNT];
  int win_count;
  int spot_count;
  Spot spots[];
};

static Board board_from_number(int number) {
  Board board = 0;
  for (int square = 0; number > 0; square++, number /= 3) {
    if (number % 3 > 0) board |= 1U << (number % 3 == 2 ? SQUARES + square : square);
  }
  return board;
}

static void write_on_all(Boards *boards, int move) {
  static const int WEIGHTS[] = {1, 3, 9, 1, 3, 9, 27, 81, 243};
  static const uint32_t EMPTY_AT[ROW_SQUARES] = {0111111111, 0007007007, 0000000777};
  int square = move_square(move);
  int weight = WEIGHTS[square];
  int rise = move < SQUARES ? weight : 2 * weight;
  uint32_t *words = boards->words;
  if (square < ROW_SQUARES) {
    uint32_t empty = EMPTY_AT[square];
    for (int i = 0; i < WORDS; i++) words[i] = (words[i] & ~empty) | (words[i] & empty) << rise;
    return;
  }
  for (int first = 0; first < WORDS; first += 3 * weight) {
    for (int i = first; i < first + weight; i++) {
      words[i + rise] |= words[i];
      words[i] = 0;
    }
  }
}

static void take_out_wins(Discovery *discovery, Boards *boards, int cell) {
  for (int i = 0; i < WORDS; i++) {
    uint32_t wins = boards->words[i] & discovery->winning.words[i];
    boards->words[i] ^= wins;
    for (wins &= ~discovery->won.words[i]; wins; wins &= wins - 1) {
      discovery->won.words[i] |= wins & -wins;
      Board board = board_from_number(i * WORD_BITS + __builtin_ctz(wins));
      discovery->wins[discovery->win_count++] = (mtt_state){cell, board};
    }
  }
}

/* Returns whether any board is new here. */
static bool step_onto(Discovery *discovery, Spot *spot) {
  const uint32_t *from[DIRECTIONS];
  bool has_news = false;
  for (int direction = 0; direction < DIRECTIONS; direction++) {
    const Spot *neighbour = &discovery->spots[spot->beside[direction]];
    from[direction] = neighbour->held.words;
    has_news |= neighbour->changed_at == discovery->depth - 1;
  }
  if (!has_news) return false;

  Boards arriving;
  for (int i = 0; i < WORDS; i++)
    arriving.words[i] = from[NORTH][i] | from[EAST][i] | from[SOUTH][i] | from[WEST][i];
  if (cell_is_paper(spot->content)) {
    write_on_all(&arriving, spot->content);
    take_out_wins(discovery, &arriving, spot->cell);
  }
  int fresh = 0;
  for (int i = 0; i < WORDS; i++) {
    fresh += __builtin_popcount(arriving.words[i] & ~spot->held.words[i]);
    spot->held.words[i] |= arriving.words[i];
  }
  discovery->reached[spot->cell] += fresh;
  if (fresh > 0) spot->changed_at = discovery->depth;
  return fresh > 0;
}

bool mtt_discovery_advance(Discovery *discovery) {
  discovery->depth++;
  discovery->win_count = 0;
  bool grew = false;
  for (int i = 1; i < discovery->spot_count; i++) {
    Spot *spot = &discovery->spots[i];
    if (spot->colour == discovery->depth % 2) grew |= step_onto(discovery, spot);
  }
  return grew || discovery->win_count > 0;
}

static void mark_winning(Boards *winning) {
  Board top_rows[WORD_BITS];
  for (int bit = 0; bit < WORD_BITS; bit++) top_rows[bit] = board_from_number(bit);
  for (int i = 0; i < WORDS; i++) {
    Board rest = board_from_number(i * WORD_BITS);
    for (int bit = 0; bit < WORD_BITS; bit++)
      winning->words[i] |= (uint32_t)board_wins(rest | top_rows[bit]) << bit;
  }
}

static int colour_of(const Maze *maze, int place) {
  return (maze_row(maze, place) + maze_column(maze, place)) % 2;
}

static void lay_spot(Discovery *discovery, const Maze *maze, const int *spot_at, int cell) {
  int place = maze_place_of(maze, cell);
  Spot *spot = &discovery->spots[spot_at[cell]];
  spot->cell = cell;
  spot->content = maze->cells[place];
  spot->colour = colour_of(maze, place) ^ colour_of(maze, maze->start);
  for (int direction = 0; direction < DIRECTIONS; direction++) {
    int next = maze_neighbour(maze, place, direction);
    if (maze->cells[next] != CELL_WALL) spot->beside[direction] = spot_at[maze_cell_of(maze, next)];
  }
  if (place != maze->start) return;
  spot->held.words[0] = discovery->reached[cell] = 1;
  spot->changed_at = 0;
}

static size_t bytes_for(int spots) { return sizeof(Discovery) + sizeof(Spot) * spots; }

Discovery *discovery_new(const Maze *maze) {
  int cells = maze->size * maze->size;
  int spot_at[MTT_CONTEST_MAX_CELLS] = {0};
  int spots = 1;
  for (int cell = 0; cell < cells; cell++) {
    if (maze->cells[maze_place_of(maze, cell)] != CELL_WALL) spot_at[cell] = spots++;
  }
  Discovery *discovery = heap_take_zeroed(bytes_for(spots));
  if (!discovery) return NULL;
  discovery->spot_count = spots;
  mark_winning(&discovery->winning);
  for (int i = 0; i < spots; i++) discovery->spots[i].changed_at = -1;
  for (int cell = 0; cell < cells; cell++) {
    if (spot_at[cell]) lay_spot(discovery, maze, spot_at, cell);
  }
  return discovery;
}

void mtt_discovery_free(Discovery *discovery) { heap_release(discovery); }

const uint16_t *mtt_discovery_reached(const Discovery *discovery) { return discovery->reached; }

const mtt_state *mtt_discovery_wins(const Discovery *discovery, int *count) {
  *count = discovery->win_count;
  return discovery->wins;
}

size_t mtt_discovery_bytes(const Discovery *discovery) { return bytes_for(discovery->spot_count); }
