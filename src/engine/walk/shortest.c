/*
 * A breadth-first search over (place, board) would face 19,683 boards. On the way to one target,
 * though, the board is always a part of that target, so the filled squares say it all. That makes
 * 512 states for each place: one bit each, and all of them take a step together.
 */
#include "walk/shortest.h"

#include "util/heap.h"
#include "util/simd.h"

enum { WORDS = MASKS / 64 };

/* One bit for each mask. */
typedef struct {
  uint64_t words[WORDS];
} MaskSet;

/*
 * What a step onto one kind of cell does to a set. Filling square s adds 2^s to a mask, which is a
 * shift. For the target's paper on square 1, with two squares shown:
 *
 *   mask      11  10  01  00
 *   before     .   x   x   .
 *   crossed    .   x   .   .      square 1 was filled already
 *   written    x   .   .   .      01 has become 11
 */
typedef struct {
  MaskSet crosses; /* the masks under which it acts as floor */
  MaskSet writes;  /* the masks that it can lead to by writing */
  int bit_shift;
  int word_shift;
} Effect;

/* How each mask first reached a place. */
typedef struct {
  MaskSet wrote;
  MaskSet heading[2]; /* the two bits of the direction */
} Arrivals;

typedef struct {
  const Maze *maze;
  Board target;
  Effect effects[MTT_WALL];
  uint64_t *reached; /* a MaskSet for each place, in one array so that a shift is just an offset */
  Arrivals *arrivals;
  int *due;     /* a ring of the places next to one that has changed */
  bool *is_due; /* for each place; always true for a wall, so that none is added */
} Hunt;

static bool has(const uint64_t *words, Mask mask) { return words[mask / 64] >> mask % 64 & 1; }

static void put(uint64_t *words, Mask mask, bool bit) {
  words[mask / 64] |= (uint64_t)bit << mask % 64;
}

static void learn_effects(Hunt *hunt) {
  Board target = hunt->target;
  MaskSet allowed = {0}; /* a part of the target that wins too soon is a dead end */
  MaskSet filled[SQUARES] = {0};
  for (Mask mask = 0; mask < MASKS; mask++) {
    put(allowed.words, mask,
        board_part(target, mask) == target || !board_wins(board_part(target, mask)));
    for (int square = 0; square < SQUARES; square++)
      put(filled[square].words, mask, mask >> square & 1);
  }
  memset(&hunt->effects[MTT_FLOOR].crosses, 0xFF, sizeof(MaskSet));
  for (int move = 0; move < MOVES; move++) {
    int square = move_square(move);
    Effect *effect = &hunt->effects[move];
    effect->crosses = filled[square];
    /* A paper with the wrong letter never writes, so it is a wall until its square is filled. */
    if (!(target >> move & 1)) continue;
    for (int i = 0; i < WORDS; i++)
      effect->writes.words[i] = filled[square].words[i] & allowed.words[i];
    effect->bit_shift = (1 << square) % 64;
    effect->word_shift = (1 << square) / 64;
  }
}

static inline Halves load(const uint64_t *words) { return (Halves)bytes_load(words); }

static inline void include(uint64_t *words, Halves more) {
  more |= load(words);
  memcpy(words, &more, sizeof more);
}

/* Lets every state on the neighbouring places step here. Returns whether any of that is new. */
ALWAYS_INLINE bool gather(const Hunt *hunt, const Maze *maze, int place, bool can_write) {
  const Effect *effect = &hunt->effects[maze->contents[place]];
  Arrivals *arrivals = &hunt->arrivals[place];
  uint64_t *reached = hunt->reached;
  Halves news = {0};
#pragma GCC unroll 4
  for (int i = 0; i < WORDS; i += 2) {
    Halves open = ~load(&reached[place * WORDS + i]);
    Halves fresh[DIRECTIONS];
    Halves wrote = {0};
#pragma GCC unroll 4
    for (int heading = 0; heading < DIRECTIONS; heading++) {
      const uint64_t *from =
          &reached[maze_neighbour(maze, place, direction_reverse(heading)) * WORDS + i];
      Halves crossed = load(from) & load(&effect->crosses.words[i]);
      Halves written =
          load(from - effect->word_shift) << effect->bit_shift & load(&effect->writes.words[i]);
      if (!can_write) written = (Halves){0};
      fresh[heading] = (crossed | written) & open;
      wrote |= written & open;
      open ^= fresh[heading];
    }
    Halves all = fresh[0] | fresh[1] | fresh[2] | fresh[3];
    include(&reached[place * WORDS + i], all);
    if (can_write) include(&arrivals->wrote.words[i], wrote);
    include(&arrivals->heading[0].words[i], fresh[1] | fresh[3]);
    include(&arrivals->heading[1].words[i], fresh[2] | fresh[3]);
    news |= all;
  }
  return bytes_any((Bytes)news);
}

/* Most cells cannot write, and their own copy of the code is half as long. */
static bool step_onto(const Hunt *hunt, const Maze *maze, int place) {
  bool can_write = hunt->target >> maze->contents[place] & 1;
  return can_write ? gather(hunt, maze, place, true) : gather(hunt, maze, place, false);
}

/*
 * Returns the nearest place that the goal reaches, or 0. A step changes colour on a chessboard, so
 * a round reads only places that it does not write, and no state takes two steps in one round.
 */
static int search(Hunt *hunt, int from, Mask goal) {
  const Maze maze = *hunt->maze;
  for (int place = 0; place < maze.places; place++)
    hunt->is_due[place] = maze.contents[place] == MTT_WALL;
  int head = 0;
  int tail = 0;
  int changed = from;
  while (!has(&hunt->reached[changed * WORDS], goal)) {
    for (int direction = 0; direction < DIRECTIONS; direction++) {
      int next = maze_neighbour(&maze, changed, direction);
      hunt->due[tail++] = next;
      tail -= hunt->is_due[next];
      if (tail == maze.places) tail = 0;
      hunt->is_due[next] = true;
    }
    do {
      if (head == tail) return 0;
      changed = hunt->due[head++];
      if (head == maze.places) head = 0;
      hunt->is_due[changed] = false;
    } while (!step_onto(hunt, &maze, changed));
  }
  return changed;
}

static State step_back(const Hunt *hunt, State state) {
  const Arrivals *arrivals = &hunt->arrivals[state.place];
  Mask mask = board_filled(state.board);
  int heading = has(arrivals->heading[0].words, mask) + 2 * has(arrivals->heading[1].words, mask);
  Moves written = has(arrivals->wrote.words, mask) ? 1U << hunt->maze->contents[state.place] : 0;
  return (State){maze_neighbour(hunt->maze, state.place, direction_reverse(heading)),
                 state.board & ~written};
}

static bool retrace(const Hunt *hunt, Walk *walk, State first, State last) {
  int length = 1;
  for (State state = last; state.place != first.place || state.board != first.board; length++)
    state = step_back(hunt, state);
  walk->places = heap_take(sizeof(int) * length);
  if (!walk->places) return false;
  walk->length = length;
  for (; length > 0; last = step_back(hunt, last)) walk->places[--length] = last.place;
  return true;
}

bool walk_find_shortest(Walk *walk, const Maze *maze, State from, Board target) {
  /* The spare set in front is for shifts that read before the first place. */
  uint64_t *reached = heap_take_zeroed(sizeof(MaskSet) * (maze->places + 1));
  Hunt hunt = {
      .maze = maze,
      .target = target,
      .arrivals = heap_take_zeroed(sizeof(Arrivals) * maze->places),
      .due = heap_take(sizeof(int) * maze->places),
      .is_due = heap_take(sizeof(bool) * maze->places),
  };
  bool ok = reached && hunt.arrivals && hunt.due && hunt.is_due;
  if (ok) {
    hunt.reached = reached + WORDS;
    learn_effects(&hunt);
    put(&hunt.reached[from.place * WORDS], board_filled(from.board), true);
    int last = search(&hunt, from.place, board_filled(target));
    ok = !last || retrace(&hunt, walk, from, (State){last, target});
  }
  heap_release(reached);
  heap_release(hunt.arrivals);
  heap_release(hunt.due);
  heap_release(hunt.is_due);
  return ok;
}
