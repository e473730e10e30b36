/*
 * The module's exports; src/api/engine.ts is their only caller. They work on the maze read last.
 *
 * A cell crosses the border as row * size + column. A function with more to say than one number
 * fills the reply and returns its length. Every function returns -1 when memory runs out.
 */
#include "generate/generate.h"
#include "read/read.h"
#include "region.h"
#include "solve/spread.h"
#include "textbook/census.h"
#include "textbook/mistaken.h"
#include "textbook/search.h"
#include "util/heap.h"
#include "walk/explain.h"
#include "walk/walk.h"

#ifdef __wasm__
#define EXPORT(name) __attribute__((export_name(#name))) wasm_##name
#else
#define EXPORT(name) wasm_##name
#endif

enum { OUT_OF_MEMORY = -1 };

static uint8_t *input;
static int input_capacity;
static int32_t *reply;
static Maze maze;
static Report report;
static Reach reach;
static bool reach_is_known;
static Spread spread;
static Habits habits;
static Search search;

static int32_t *reply_open(int length) {
  heap_release(reply);
  reply = heap_take(sizeof *reply * (length + 1));
  return reply;
}

static int reply_with(const int32_t *numbers, int length) {
  if (!reply_open(length)) return OUT_OF_MEMORY;
  memcpy(reply, numbers, sizeof *reply * length);
  return length;
}

#define REPLY(...)                                                                                 \
  reply_with((int32_t[]){__VA_ARGS__}, sizeof(int32_t[]){__VA_ARGS__} / sizeof(int32_t))

static void forget_maze(void) {
  maze_close(&maze);
  reach_is_known = false;
}

static int place_of(int cell) { return maze_place(&maze, cell / maze.size, cell % maze.size); }

static int cell_of(int place) {
  return maze_row(&maze, place) * maze.size + maze_column(&maze, place);
}

int32_t *EXPORT(reply)(void) { return reply; }
Report *EXPORT(report)(void) { return &report; }
Habits *EXPORT(habits)(void) { return &habits; }

/* Reading */

uint8_t *EXPORT(input)(int bytes) {
  if (input && bytes <= input_capacity) return input;
  heap_release(input);
  input = heap_take(bytes + 1);
  input_capacity = bytes;
  return input;
}

/* The outcome is in the report. */
void EXPORT(read)(int bytes, bool strict) {
  forget_maze();
  maze_read(&maze, (Text){input, bytes}, strict, &report);
}

/* Replies with the size and the start, then with a byte for each cell. */
int EXPORT(cells)(void) {
  int length = 2 + (maze.size * maze.size + 3) / 4;
  if (!reply_open(length)) return OUT_OF_MEMORY;
  reply[0] = maze.size;
  reply[1] = cell_of(maze.start);
  Cell *to = (Cell *)&reply[2];
  for (int row = 0; row < maze.size; row++, to += maze.size) {
    memcpy(to, &maze.cells[maze_place(&maze, row, 0)], maze.size);
  }
  return length;
}

/* Solving and playing */

static int count_wins(Board from) {
  reach_is_known = reach_is_known || reach_find(&reach, &maze);
  return reach_is_known ? spread_run(&spread, &reach, from) : OUT_OF_MEMORY;
}

int EXPORT(solve)(void) { return count_wins(0); }

int EXPORT(wins)(Board from) {
  int count = count_wins(from);
  if (count == OUT_OF_MEMORY || !reply_open(count)) return OUT_OF_MEMORY;
  return spread_list(&spread, true, (Board *)reply);
}

int EXPORT(walk)(int cell, Board board, Board target) {
  Walk walk;
  if (!walk_find(&walk, &maze, (State){place_of(cell), board}, target)) {
    walk_close(&walk);
    return OUT_OF_MEMORY;
  }
  heap_release(reply);
  reply = walk.places;
  for (int i = 0; i < walk.length; i++) reply[i] = cell_of(reply[i]);
  return walk.length;
}

int EXPORT(step)(int cell, Board board, int direction) {
  State next = maze_step(&maze, (State){place_of(cell), board}, direction);
  return REPLY(cell_of(next.place), (int32_t)next.board);
}

Board EXPORT(write)(Board board, int move) { return board_write(board, move); }
uint32_t EXPORT(spellings)(Board board) { return board_spellings(board); }
Board EXPORT(spelling)(int index) { return BOARD_SPELLINGS[index]; }
int EXPORT(number)(Board board) { return board_number(board); }

/* Teaching */

/* Replies with 2 * cell for each cell in the start's region, and 2 * cell + 1 for its rim. */
int EXPORT(region)(Mask filled) {
  Region region;
  bool ok = region_open(&region, &maze);
  if (ok) region_fill(&region, maze.start, filled);
  int length = ok && reply_open(region.count) ? region.count : OUT_OF_MEMORY;
  for (int i = 0; i < length; i++) {
    reply[i] = 2 * cell_of(region.places[i]) + !region_holds(&region, region.places[i], filled);
  }
  region_close(&region);
  return length;
}

/* Replies with the explanation's five numbers, then for a blocked board with each cell's marks. */
int EXPORT(explain)(Board target) {
  Explanation why;
  bool ok = explain_board(&why, &maze, target);
  int32_t head[] = {(int32_t)why.reason, (int32_t)why.missing, (int32_t)why.fullest,
                    (int32_t)why.walled_off, (int32_t)why.too_soon};
  int fields = sizeof head / sizeof *head;
  int cells = why.marks ? maze.size * maze.size : 0;
  ok = ok && reply_open(fields + cells);
  if (ok) memcpy(reply, head, sizeof head);
  for (int cell = 0; ok && cell < cells; cell++) reply[fields + cell] = why.marks[place_of(cell)];
  explanation_close(&why);
  return ok ? fields + cells : OUT_OF_MEMORY;
}

/* Replies with four doubles: the steps can pass 2^31. */
int EXPORT(census)(void) {
  Census census;
  if (!census_take(&census, &maze) || !reply_open(8)) return OUT_OF_MEMORY;
  double counts[] = {(double)census.cell_states, (double)census.node_states,
                     (double)census.search_steps, (double)census.boards};
  memcpy(reply, counts, sizeof counts);
  return 8;
}

int EXPORT(boards_at)(int cell) {
  return reply_open(BOARDS) ? census_boards_at((Board *)reply, &maze, place_of(cell))
                            : OUT_OF_MEMORY;
}

/* Replies, node by node, with its cell, its degree, and its neighbours' cells. */
int EXPORT(graph)(void) {
  Graph graph;
  bool ok =
      graph_open(&graph, &maze) && reply_open(2 * graph.nodes + graph.first_edge[graph.nodes]);
  int length = 0;
  for (int node = 0; ok && node < graph.nodes; node++) {
    reply[length++] = cell_of(graph.places[node]);
    reply[length++] = graph_degree(&graph, node);
    for (int edge = graph.first_edge[node]; edge < graph.first_edge[node + 1]; edge++) {
      reply[length++] = cell_of(graph.places[graph.edges[edge]]);
    }
  }
  graph_close(&graph);
  return ok ? length : OUT_OF_MEMORY;
}

int EXPORT(search_start)(bool breadth_first) {
  search_close(&search);
  return search_open(&search, &maze, breadth_first) ? 0 : OUT_OF_MEMORY;
}

double EXPORT(search_advance)(int budget, bool stop_at_new_win) {
  return search_advance(&search, budget, stop_at_new_win) ? (double)search.steps : OUT_OF_MEMORY;
}

static int node_cell(int node) { return cell_of(search.graph.places[node]); }

int EXPORT(search_status)(void) {
  return REPLY(search_is_done(&search), (int32_t)search.event, search.visited_count,
               (int32_t)search.frontier.length, search.win_count, node_cell(search.current.node),
               (int32_t)search.current.board, node_cell(search.next.node),
               (int32_t)search.next.board);
}

int EXPORT(search_wins)(void) { return reply_with((int32_t *)search.wins, search.win_count); }

/* Replies with the cell and the board of each state that will be taken next. */
int EXPORT(search_frontier)(int most) {
  int states = (uint32_t)most < search.frontier.length ? most : (int)search.frontier.length;
  int32_t *to = reply_open(2 * states);
  for (int i = 0; to && i < states; i++) {
    SearchState state = search_peek(&search, i);
    *to++ = node_cell(state.node);
    *to++ = (int32_t)state.board;
  }
  return to ? 2 * states : OUT_OF_MEMORY;
}

/* Replies with the cells that have a state in the frontier. */
int EXPORT(search_waiting)(void) {
  if (!reply_open(search.graph.nodes)) return OUT_OF_MEMORY;
  int length = 0;
  for (int node = 0; node < search.graph.nodes; node++) {
    if (search.waiting[node] > 0) reply[length++] = node_cell(node);
  }
  return length;
}

/* Returns what a program with the habits prints. The reply is then its Trail, in cells. */
int EXPORT(mistaken)(void) {
  Trail *trail = (Trail *)reply_open(sizeof *trail / sizeof *reply);
  if (!trail) return OUT_OF_MEMORY;
  int answer = mistaken_run(trail, &maze, &habits);
  for (int i = 0; i < trail->length; i++)
    trail->footprints[i].place = cell_of(trail->footprints[i].place);
  return answer;
}

/* The new maze replaces the one read last. */
int EXPORT(generate)(int size, uint32_t seed, int min_count, int max_count) {
  forget_maze();
  return generate_maze(&maze, (Request){size, seed, min_count, max_count});
}
