#include "textbook/mistaken.h"

#include "util/bitset.h"
#include "util/deque.h"

enum { CENTRE = 4, NO_HEADING = DIRECTIONS, NO_PARENT = -1 };

/* A step onto a cell, packed to wait in the deque. */
typedef union {
  struct {
    uint32_t board : MOVES;
    uint32_t place : 11;
    uint32_t heading : 3;
    uint16_t depth;
    int16_t footprint; /* the parent's before the step is entered, and its own after */
  };
  uint64_t packed;
} Step;

typedef struct {
  const Maze *maze;
  Habits habits;
  Trail *trail;
  Deque steps;
  uint8_t *states;
  uint8_t *wins;
  int *visits;
  Board shared_board;
  int answer;
} Program;

static bool has(const Program *program, int quirk) { return program->habits.quirks & quirk; }

static bool remembers_states(const Habits *habits) { return habits->guard <= GUARD_STATE_HEADING; }

static int visits_on_path(const Trail *trail, Step step) {
  int visits = 0;
  for (int i = step.footprint; i != NO_PARENT; i = trail->footprints[i].parent) {
    visits += trail->footprints[i].place == step.place;
  }
  return visits;
}

static bool passes_guard(Program *program, Step step, Board board) {
  const Habits *habits = &program->habits;
  if (habits->guard == GUARD_CELL_VISITS) return program->visits[step.place]++ < habits->cap;
  if (habits->guard == GUARD_PATH_VISITS) return visits_on_path(program->trail, step) < habits->cap;
  size_t layer = habits->guard == GUARD_STATE_HEADING ? step.heading : 0;
  size_t state = (layer * BOARDS + board_number(board)) * program->maze->places + step.place;
  return bitset_add(program->states, state);
}

static Board write(const Program *program, Board board, Cell cell) {
  bool erases = has(program, QUIRK_OVERWRITES) && cell_is_paper(cell);
  return cell_apply(cell, erases ? board & ~moves_on(1U << move_square(cell)) : board);
}

static bool takes_for_win(const Program *program, Board board) {
  if (has(program, QUIRK_CENTRE_M) && board_ems(board) >> CENTRE & 1) return false;
  return board_spellings(board) & ~(uint32_t)program->habits.missed_spellings;
}

static void leave_footprint(Trail *trail, Step *step, bool counted) {
  if (trail->length == TRAIL_LIMIT) return;
  trail->footprints[trail->length] =
      (Footprint){(int32_t)step->place, (int32_t)step->board, step->footprint, counted};
  step->footprint = (int16_t)trail->length++;
}

/* The body of the student's function. Returns whether the search goes on from here. */
static bool enter(Program *program, Step *step) {
  bool guard_first = has(program, QUIRK_GUARD_BEFORE_WRITE);
  bool guard_last = has(program, QUIRK_GUARD_AFTER_TEST);
  Board board = has(program, QUIRK_SHARED_BOARD) ? program->shared_board : step->board;
  if (guard_first && !passes_guard(program, *step, board)) return false;
  board = write(program, board, program->maze->cells[step->place]);
  step->board = program->shared_board = board;

  bool admitted = guard_first || passes_guard(program, *step, board);
  if (!admitted && !guard_last) return false;
  bool won = takes_for_win(program, board);
  bool is_new = won && bitset_add(program->wins, board_number(board));
  bool counted = is_new || (won && has(program, QUIRK_COUNTS_ARRIVALS));
  program->answer += counted;
  if (admitted || counted) leave_footprint(program->trail, step, counted);
  return admitted && (!won || has(program, QUIRK_PLAYS_ON));
}

/* False when memory runs out. */
static bool branch(Program *program, Step from) {
  const Habits *habits = &program->habits;
  if (habits->max_depth > 0 && from.depth >= habits->max_depth) return true;
  bool recursive = habits->traversal == ORDER_RECURSIVE;
  for (int i = 0; i < DIRECTIONS; i++) {
    /* Recursion enters its first direction first, so that one goes on the stack last. */
    int direction = habits->directions[recursive ? DIRECTIONS - 1 - i : i];
    if (has(program, QUIRK_NO_TURNING_BACK) && from.heading == direction_reverse(direction))
      continue;
    Step step = from;
    step.place = maze_neighbour(program->maze, from.place, direction);
    step.heading = direction;
    step.depth++;
    if (program->maze->cells[step.place] == CELL_WALL) continue;
    if ((recursive || enter(program, &step)) && !deque_push(&program->steps, step.packed))
      return false;
  }
  return true;
}

static int run(Program *program) {
  const Habits *habits = &program->habits;
  Step step = {.place = program->maze->start, .heading = NO_HEADING, .footprint = NO_PARENT};
  if (enter(program, &step) && !branch(program, step)) return MISTAKEN_OUT_OF_MEMORY;
  while (program->steps.length > 0) {
    step.packed = deque_take(&program->steps, habits->traversal == ORDER_QUEUE);
    if (habits->traversal == ORDER_RECURSIVE && !enter(program, &step)) continue;
    if (!branch(program, step)) return MISTAKEN_OUT_OF_MEMORY;
    if (habits->guard == GUARD_PATH_VISITS && program->trail->length == TRAIL_LIMIT) {
      return MISTAKEN_GAVE_UP;
    }
  }
  return program->answer;
}

int mistaken_run(Trail *trail, const Maze *maze, const Habits *habits) {
  size_t layers = habits->guard == GUARD_STATE_HEADING ? NO_HEADING + 1 : 1;
  Program program = {
      .maze = maze,
      .habits = *habits,
      .trail = trail,
      .states = bitset_take(remembers_states(habits) ? layers * BOARDS * maze->places : 0),
      .wins = bitset_take(BOARDS),
      .visits = heap_take_zeroed(sizeof(int) * maze->places),
  };
  trail->length = 0;
  bool ready = program.states && program.wins && program.visits;
  int answer = ready ? run(&program) : MISTAKEN_OUT_OF_MEMORY;
  deque_close(&program.steps);
  heap_release(program.states);
  heap_release(program.wins);
  heap_release(program.visits);
  return answer;
}
