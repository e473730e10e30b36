/* The textbook search over (node, board) states, in steps that a student can follow. */
#pragma once

#include "textbook/graph.h"
#include "util/deque.h"

/* What the latest step did. A step takes a state, or tries one edge from it. */
typedef enum {
  SEARCH_START,
  SEARCH_TAKE,
  SEARCH_NEW_WIN,
  SEARCH_OLD_WIN,
  SEARCH_NEW_STATE,
  SEARCH_OLD_STATE,
} SearchEvent;

typedef struct {
  int node;
  Board board;
} SearchState;

typedef struct {
  Graph graph;
  Cell papers[GRAPH_MAX_NODES];
  bool breadth_first;

  Deque frontier;
  int waiting[GRAPH_MAX_NODES]; /* states in the frontier, for each node */
  uint8_t *visited;
  int visited_count;
  uint8_t *won;
  Board *wins; /* in the order found */
  int win_count;

  int64_t steps;
  SearchEvent event;
  SearchState current; /* taken last */
  SearchState next;    /* where the latest edge led */
  int edge;            /* the next one to try */
  int edges_end;
} Search;

/* For mazes up to CONTEST_MAX_SIZE. False when memory runs out; close the search either way. */
bool search_open(Search *search, const Maze *maze, bool breadth_first);

void search_close(Search *search);

/* Takes up to `budget` steps. False when memory runs out, after which it can only be closed. */
bool search_advance(Search *search, int budget, bool stop_at_new_win);

static inline bool search_is_done(const Search *search) {
  return search->edge == search->edges_end && search->frontier.length == 0;
}

/* The state that will be taken after `skip` others. */
SearchState search_peek(const Search *search, int skip);
