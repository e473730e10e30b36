/*
 * Maze Tac Toe: reads a maze, and finds the boards on which a game in it can end.
 *
 * Errors     A function that can fail returns an mtt_status. On failure nothing is left to free, a
 *            handle that it was to make is NULL, and its other results are unspecified.
 * Arguments  Numbers out of range give MTT_ERROR_BAD_ARGUMENT, bits that are no board give
 *            MTT_ERROR_BAD_BOARD, and a maze too large for the job gives MTT_ERROR_TOO_LARGE.
 *            Pointers must be valid, and arrays as long as stated. NULL is allowed only where said.
 * Ownership  Free each handle with its own mtt_..._free, which accepts NULL. No handle keeps a
 *            pointer to another, or to anything that it was given. Arrays are the caller's.
 * Threads    A maze never changes, so any number of threads may share it. A search or a discovery
 *            is for one thread at a time. A call needs up to 100 kB of stack, and does no I/O.
 */
#ifndef MAZE_TAC_TOE_H
#define MAZE_TAC_TOE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* ---- Limits ---- */

enum {
  MTT_MAX_SIZE = 1024, /* cells along a maze's side */
  MTT_MAX_TEXT_BYTES = 16777216,
  MTT_CONTEST_MIN_SIZE = 3,
  MTT_CONTEST_MAX_SIZE = 25,   /* also the limit of the textbook's searches */
  MTT_CONTEST_MAX_CELLS = 625, /* 25 * 25 */
  MTT_SHORTEST_MAX_SIZE = 64,  /* in a larger maze, a walk need not be a shortest one */
  MTT_BOARDS = 19683,          /* 3^9 */
  MTT_MAX_COUNT = 6996,        /* the boards on which some game can end */
};

/* ---- Errors ---- */

typedef enum {
  MTT_OK,
  MTT_ERROR_OUT_OF_MEMORY,
  MTT_ERROR_BAD_ARGUMENT,
  MTT_ERROR_BAD_BOARD,
  MTT_ERROR_TOO_LARGE,
  MTT_ERROR_CANNOT_GENERATE,
  /* The rest come from reading. `expected` and `found` are fields of the report. */
  MTT_ERROR_TEXT_TOO_LONG,
  MTT_ERROR_EMPTY,
  MTT_ERROR_NO_MAZE,
  MTT_ERROR_SIZE_MISMATCH, /* expected: the size line; found: the width of the rows */
  MTT_ERROR_BAD_CELL,
  MTT_ERROR_BAD_SQUARE,
  MTT_ERROR_SHORT_ROW,   /* expected and found: cells */
  MTT_ERROR_LONG_ROW,    /* expected and found: cells */
  MTT_ERROR_MISSING_ROW, /* expected and found: rows */
  MTT_ERROR_EXTRA_ROW,   /* expected: rows */
  MTT_ERROR_NO_START,
  MTT_ERROR_TWO_STARTS,
  MTT_ERROR_TWO_MAZES,
  MTT_ERROR_NO_SIZE_OR_BORDER,
  MTT_ERROR_CONTEST_FORM,
  MTT_ERROR_CONTEST_SIZE, /* found: the size */
  MTT_ERROR_CONTEST_BORDER,
} mtt_status;

/* A sentence in English. It is never NULL, and never freed. */
const char *mtt_status_to_text(mtt_status status);

/* ---- Boards ---- */

/* Squares are numbered row by row. Move s writes O on square s, and move 9 + s writes M there. */
enum { MTT_SQUARES = 9, MTT_MOVES = 18 };

/* Sets, with bit n for square n or move n. */
typedef uint32_t mtt_squares;
typedef uint32_t mtt_moves;

/* The set of moves made, with at most one for each square. The empty board is 0. */
typedef uint32_t mtt_board;

/* Reads a string of nine characters from ".MO", row by row, such as "O.M.O.MOM". */
mtt_status mtt_board_from_text(const char *text, mtt_board *board);

/* Writes those nine characters and a NUL. */
void mtt_board_to_text(mtt_board board, char text[MTT_SQUARES + 1]);

/* The board after a move. It is unchanged if the square is filled, or if there is no such move. */
mtt_board mtt_board_write(mtt_board board, int move);

/* The board in base 3: empty is 0, O is 1, M is 2, and square s weighs 3^s. -1 for no board. */
int mtt_board_number(mtt_board board);

/* Three rows, three columns, the diagonal from the top left, and the one from the top right. */
enum { MTT_LINES = 8, MTT_SPELLINGS = 16 };

/* MOO along line `index`, or backwards along line `index - MTT_LINES`. 0 for any other index. */
mtt_board mtt_spelling(int index);

/* Bit i is set when the board holds mtt_spelling(i). A board wins when any is. */
uint32_t mtt_board_spellings(mtt_board board);

/* ---- Mazes ---- */

/* A cell is the number row * size + column. Its content is a paper's move, or one of these. */
enum { MTT_FLOOR = 18, MTT_WALL = 19 };

typedef struct mtt_maze mtt_maze;

/* Ways in which an accepted text departs from the contest's form. */
typedef enum {
  MTT_WARNING_LOWER_CASE,
  MTT_WARNING_ELLIPSIS,
  MTT_WARNING_ZERO_FOR_O,
  MTT_WARNING_INVISIBLE_CHARACTER,
  MTT_WARNING_SEPARATORS,
  MTT_WARNING_ROWS_SHARE_A_LINE,
  MTT_WARNING_TEXT_SKIPPED,
  MTT_WARNING_NO_SIZE_LINE,
  MTT_WARNING_OPEN_BORDER,
  MTT_WARNING_FULL_WIDTH,
  MTT_WARNING_WRAPPED_ROW,
  MTT_WARNING_UNDECODABLE, /* a byte that is not UTF-8, or U+FFFD, was taken for floor */
} mtt_warning;

#define MTT_WARNINGS (MTT_WARNING_UNDECODABLE + 1)

/* A sentence in English. It is never NULL, and never freed. */
const char *mtt_warning_to_text(mtt_warning warning);

typedef struct {
  int32_t offset; /* in bytes, from 0 */
  int32_t line;   /* from 1 */
  int32_t column; /* in characters, from 1 */
} mtt_position;

typedef struct {
  mtt_status status;
  int32_t expected; /* see mtt_status */
  int32_t found;
  mtt_position position;                 /* of the error */
  uint32_t warnings;                     /* of an accepted text: bit w for mtt_warning w */
  mtt_position warning_at[MTT_WARNINGS]; /* where each of those first applies */
} mtt_report;

/*
 * Reads UTF-8 text, which needs no NUL, that holds exactly one maze. Strict reading accepts only
 * what the contest allows. `report` may be NULL; otherwise it is filled in, on failure too.
 */
mtt_status mtt_maze_read(const char *text, size_t length, bool strict, mtt_report *report,
                         mtt_maze **maze);

/* Copies size * size contents. `start` is a cell of floor. Outside the maze is wall. */
mtt_status mtt_maze_create(int size, const uint8_t *contents, int start, mtt_maze **maze);

/*
 * Makes a maze, from MTT_CONTEST_MIN_SIZE up, whose count lies in a range within 0 to
 * MTT_MAX_COUNT. The same arguments give the same maze everywhere, or MTT_ERROR_CANNOT_GENERATE.
 */
mtt_status mtt_maze_generate(int size, uint32_t seed, int min_count, int max_count,
                             mtt_maze **maze);

void mtt_maze_free(mtt_maze *maze);

int mtt_maze_size(const mtt_maze *maze);

/* The cell on which Bessie starts. */
int mtt_maze_start(const mtt_maze *maze);

/* Writes size * size contents. */
void mtt_maze_contents(const mtt_maze *maze, uint8_t *contents);

/* ---- Solving ---- */

/* The answer: the number of distinct boards on which a game can end. */
mtt_status mtt_maze_count(const mtt_maze *maze, int *count);

/* Lists the wins that can follow the board `from`, as their text sorts. From 0, that is all. */
mtt_status mtt_maze_wins(const mtt_maze *maze, mtt_board from, mtt_board wins[MTT_MAX_COUNT],
                         int *count);

/*
 * Lists the cells in reach of the start while these squares are filled: first the `inside` ones,
 * where Bessie writes nothing, then the `rim` of papers that would write, each nearest first.
 * `cells` has room for size * size.
 */
mtt_status mtt_maze_region(const mtt_maze *maze, mtt_squares filled, int32_t *cells, int *inside,
                           int *rim);

/* ---- Playing ---- */

/* Where a game stands. */
typedef struct {
  int32_t cell;
  mtt_board board;
} mtt_state;

typedef enum { MTT_NORTH, MTT_EAST, MTT_SOUTH, MTT_WEST } mtt_direction;

/* One step from a cell that is no wall. Nothing changes at a wall, or once the game is won. */
mtt_status mtt_maze_step(const mtt_maze *maze, int cell, mtt_board board, mtt_direction direction,
                         mtt_state *next);

typedef struct mtt_walk mtt_walk;

/*
 * Finds the footsteps from a cell and a board to the win `target`. For a whole game, give
 * mtt_maze_start and 0. The cell must be inside the region of the board's filled squares.
 */
mtt_status mtt_walk_find(const mtt_maze *maze, int cell, mtt_board board, mtt_board target,
                         mtt_walk **walk);

/* The same for a `target` that need not win. The walk ends at the step that completes it. */
mtt_status mtt_walk_find_any(const mtt_maze *maze, int cell, mtt_board board, mtt_board target,
                             mtt_walk **walk);

void mtt_walk_free(mtt_walk *walk);

/* The number of its cells, with the first and the last. It is 0 when there is no such game. */
int mtt_walk_length(const mtt_walk *walk);

/* They belong to the walk. */
const int32_t *mtt_walk_cells(const mtt_walk *walk);

bool mtt_walk_is_shortest(const mtt_walk *walk);

/* Why no game ends on a board. The first that applies is given. */
typedef enum {
  MTT_REASON_NONE, /* one does */
  MTT_REASON_NO_LINE,
  MTT_REASON_WINS_EARLIER, /* whichever letter came last, the others had won */
  MTT_REASON_MISSING_PAPER,
  MTT_REASON_BLOCKED,
} mtt_reason;

/* From `fullest` on, the fields are 0 unless the board is blocked. */
typedef struct {
  mtt_reason reason;
  mtt_moves missing;    /* letters for which the maze has no paper */
  mtt_board fullest;    /* a largest part that she can build without ending the game */
  int32_t most_letters; /* in any part that she can build, even one that ends the game */
  /* Each letter that `fullest` lacks is in one of these three. */
  mtt_moves walled_off; /* walls seal off all its papers */
  mtt_moves gated;      /* every way to its papers crosses one of the `obstacles` */
  mtt_moves too_soon;   /* it is in reach, and would end the game */
  mtt_moves obstacles;  /* the papers in her way */
} mtt_explanation;

/* What a cell has to do with a blocked board. One cell can have several marks. */
enum {
  MTT_MARK_REGION = 1,   /* she can walk here with `fullest` */
  MTT_MARK_OBSTACLE = 2, /* a paper or a wall in her way */
  MTT_MARK_NEEDED = 4,   /* a paper with a letter that `fullest` lacks */
};

/* `marks` has room for size * size, and is written only if the board is blocked. */
mtt_status mtt_maze_explain(const mtt_maze *maze, mtt_board target, mtt_explanation *explanation,
                            uint8_t *marks);

/* The same for a `target` that need not win: why no game ever holds it. */
mtt_status mtt_maze_explain_any(const mtt_maze *maze, mtt_board target,
                                mtt_explanation *explanation, uint8_t *marks);

/* ---- The textbook's searches, for mazes up to MTT_CONTEST_MAX_SIZE ---- */

/* How much work each search does on a maze. */
typedef struct {
  int32_t boards;       /* unfinished ones: the solver's states */
  int32_t cell_states;  /* (cell, board) pairs, as in a discovery */
  int32_t node_states;  /* (node, board) pairs, as in a search */
  int64_t search_steps; /* of a search, from start to end */
} mtt_census;

/* It runs none of them, so it is quick. */
mtt_status mtt_maze_census(const mtt_maze *maze, mtt_census *census);

/* Lists the unfinished boards that Bessie can hold on a cell, as their text sorts. */
mtt_status mtt_maze_boards_at(const mtt_maze *maze, int cell, mtt_board boards[MTT_BOARDS],
                              int *count);

/* The start and the papers are nodes. Lists those that floor joins to this one, nearest first. */
mtt_status mtt_maze_neighbours(const mtt_maze *maze, int cell, int32_t cells[MTT_CONTEST_MAX_CELLS],
                               int *count);

typedef struct {
  mtt_state state;
  int32_t parent; /* the index of the visit that led here, or -1 */
  bool new_win;
} mtt_visit;

/* The search that fails: a recursive flood fill, which enters each cell once. Lists its visits. */
mtt_status mtt_maze_flood_fill(const mtt_maze *maze, mtt_visit visits[MTT_CONTEST_MAX_CELLS],
                               int *count);

/* A search over (node, board) states. A step takes a state, or tries one edge from it. */
typedef struct mtt_search mtt_search;

typedef enum {
  MTT_EVENT_START,
  MTT_EVENT_TAKE,
  MTT_EVENT_NEW_WIN,
  MTT_EVENT_OLD_WIN,
  MTT_EVENT_NEW_STATE,
  MTT_EVENT_OLD_STATE,
} mtt_event;

typedef struct {
  int64_t step; /* steps taken */
  bool done;
  mtt_event event;   /* what the latest step did */
  mtt_state current; /* taken last */
  mtt_state next;    /* where the latest edge led; `current`, until one is tried */
  int32_t visited;   /* states */
  int32_t waiting;   /* states in the frontier */
  int32_t count;     /* wins */
} mtt_progress;

mtt_status mtt_search_start(const mtt_maze *maze, bool breadth_first, mtt_search **search);

void mtt_search_free(mtt_search *search);

/* Takes up to this many steps. If memory runs out it stops between two, and can go on later. */
mtt_status mtt_search_advance(mtt_search *search, int steps, bool stop_at_new_win);

void mtt_search_progress(const mtt_search *search, mtt_progress *progress);

/* The progress's `count` wins, in the order found. They belong to the search. */
const mtt_board *mtt_search_wins(const mtt_search *search);

/* Lists up to `most` of the states that will be taken next. Returns how many. */
int mtt_search_frontier(const mtt_search *search, int most, mtt_state *states);

/* Lists the cells that have a state in the frontier. Returns how many. */
int mtt_search_waiting_cells(const mtt_search *search, int32_t cells[MTT_CONTEST_MAX_CELLS]);

/* The memory that it holds now. */
size_t mtt_search_bytes(const mtt_search *search);

/* A breadth-first search over (cell, board) states, by footsteps. It starts at depth 0. */
typedef struct mtt_discovery mtt_discovery;

mtt_status mtt_discovery_start(const mtt_maze *maze, mtt_discovery **discovery);

void mtt_discovery_free(mtt_discovery *discovery);

/* Goes one footstep deeper. Returns whether that reached any new state or new win. */
bool mtt_discovery_advance(mtt_discovery *discovery);

/* For each cell, the number of unfinished boards that have reached it. They belong to it. */
const uint16_t *mtt_discovery_reached(const mtt_discovery *discovery);

/* The boards first won at this depth, each on its last paper. They last until the next advance. */
const mtt_state *mtt_discovery_wins(const mtt_discovery *discovery, int *count);

/* The memory that it holds. */
size_t mtt_discovery_bytes(const mtt_discovery *discovery);

#ifdef __cplusplus
}
#endif

#endif
