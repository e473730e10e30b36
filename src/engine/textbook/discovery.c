/*
 * A queue of (cell, board) states would have to take millions, one by one. Here each cell has a bit
 * for each board instead, and a footstep moves whole sets: a cell takes in its neighbours' boards,
 * and its paper writes on them.
 *
 * A step changes colour on a chessboard. So one depth writes only cells of one colour and reads
 * only the other, and no board takes two steps at once.
 */
#include "textbook/discovery.h"

#include "rows.h"
#include "util/heap.h"

typedef struct {
  Rows words[UPPER_FORMS];
} Boards;

/* A cell that is no wall. */
typedef struct {
  Boards held; /* the unfinished boards that have reached it */
  int cell;
  Content content;
  int colour;
  int changed_at;         /* the depth at which `held` last grew, or -1 */
  int beside[DIRECTIONS]; /* the neighbouring spots; spot 0 stands for wall, and stays empty */
} Spot;

struct mtt_discovery {
  int depth;
  Boards won;
  uint16_t reached[MTT_CONTEST_MAX_CELLS];
  mtt_state wins[MTT_MAX_COUNT];
  int win_count;
  int spot_count;
  Spot spots[];
};

/* A letter on the bottom row moves bits within their word. Any other moves whole words. */
static void write_on_all(Boards *boards, int move) {
  static const int UPPER_WEIGHTS[UPPER_SQUARES] = {243, 81, 27, 9, 3, 1};
  int square = move_square(move);
  int digit = move < SQUARES ? 2 : 1;
  Rows *words = boards->words;
  if (square >= UPPER_SQUARES) {
    Rows empty = rows_empty_at(square - UPPER_SQUARES);
    int shift = digit * rows_weight(square - UPPER_SQUARES);
    for (int i = 0; i < UPPER_FORMS; i++)
      words[i] = (words[i] & ~empty) | (words[i] & empty) << shift;
    return;
  }
  int weight = UPPER_WEIGHTS[square];
  for (int first = 0; first < UPPER_FORMS; first += 3 * weight) {
    for (int i = first; i < first + weight; i++) {
      words[i + digit * weight] |= words[i];
      words[i] = 0;
    }
  }
}

static void take_out_wins(Discovery *discovery, Boards *boards, int cell) {
  const Forms *forms = rows_forms();
  for (int i = 0; i < UPPER_FORMS; i++) {
    Rows wins = boards->words[i] & forms->winning[i];
    boards->words[i] ^= wins;
    for (wins &= ~discovery->won.words[i]; wins; wins &= wins - 1) {
      discovery->won.words[i] |= wins & -wins;
      Board board = forms->upper[i] | forms->bottom[__builtin_ctz(wins)];
      discovery->wins[discovery->win_count++] = (mtt_state){cell, board};
    }
  }
}

/* Returns whether any board is new here. */
static bool step_onto(Discovery *discovery, Spot *spot) {
  const Rows *from[DIRECTIONS];
  bool has_news = false;
  for (int direction = 0; direction < DIRECTIONS; direction++) {
    const Spot *neighbour = &discovery->spots[spot->beside[direction]];
    from[direction] = neighbour->held.words;
    has_news |= neighbour->changed_at == discovery->depth - 1;
  }
  if (!has_news) return false;

  Boards arriving;
  for (int i = 0; i < UPPER_FORMS; i++)
    arriving.words[i] = from[NORTH][i] | from[EAST][i] | from[SOUTH][i] | from[WEST][i];
  if (content_is_paper(spot->content)) {
    write_on_all(&arriving, spot->content);
    take_out_wins(discovery, &arriving, spot->cell);
  }
  int fresh = 0;
  for (int i = 0; i < UPPER_FORMS; i++) {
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

static int colour_of(const Maze *maze, int place) {
  return (maze_row(maze, place) + maze_column(maze, place)) % 2;
}

static void lay_spot(Discovery *discovery, const Maze *maze, const int *spot_at, int cell) {
  int place = maze_place_of(maze, cell);
  Spot *spot = &discovery->spots[spot_at[cell]];
  spot->cell = cell;
  spot->content = maze->contents[place];
  spot->colour = colour_of(maze, place) ^ colour_of(maze, maze->start);
  for (int direction = 0; direction < DIRECTIONS; direction++) {
    int next = maze_neighbour(maze, place, direction);
    if (maze->contents[next] != MTT_WALL)
      spot->beside[direction] = spot_at[maze_cell_of(maze, next)];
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
    if (maze->contents[maze_place_of(maze, cell)] != MTT_WALL) spot_at[cell] = spots++;
  }
  Discovery *discovery = heap_take_zeroed(bytes_for(spots));
  if (!discovery) return NULL;
  discovery->spot_count = spots;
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
