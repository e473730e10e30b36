#include "textbook/search.h"

#include "util/bitset.h"
#include "util/deque.h"

typedef struct {
  int node;
  Board board;
} NodeState;

struct mtt_search {
  Graph graph;
  Content papers[GRAPH_MAX_NODES];
  bool breadth_first;

  Deque frontier;
  int waiting[GRAPH_MAX_NODES]; /* states in the frontier, for each node */
  uint8_t *visited;
  int visited_count;
  uint8_t won[BOARDS / 8 + 1];
  Board wins[MTT_MAX_COUNT]; /* in the order found */
  int win_count;

  int64_t steps;
  mtt_event event;
  NodeState current; /* taken last */
  NodeState next;    /* where the latest edge led */
  int edge;          /* the next one to try */
  int edges_end;
};

static NodeState unpack(uint32_t item) {
  return (NodeState){(int)(item >> MOVES), item & moves_on(ALL_SQUARES)};
}

/* Adds the state to the frontier if it is new, and returns whether it is. */
static bool visit(Search *search, NodeState state) {
  size_t index = (size_t)board_number(state.board) * search->graph.nodes + state.node;
  if (!bitset_add(search->visited, index)) return false;
  search->visited_count++;
  search->waiting[state.node]++;
  deque_push(&search->frontier, (uint32_t)state.node << MOVES | state.board);
  return true;
}

static void take_state(Search *search) {
  search->current = search->next = unpack(deque_take(&search->frontier, search->breadth_first));
  search->waiting[search->current.node]--;
  search->edge = search->graph.first_edge[search->current.node];
  search->edges_end = search->graph.first_edge[search->current.node + 1];
  search->event = MTT_EVENT_TAKE;
}

static void try_edge(Search *search) {
  int node = search->graph.edges[search->edge++];
  Board board = content_apply(search->papers[node], search->current.board);
  search->next = (NodeState){node, board};
  if (board != search->current.board && board_wins(board)) {
    bool is_new = bitset_add(search->won, board_number(board));
    if (is_new) search->wins[search->win_count++] = board;
    search->event = is_new ? MTT_EVENT_NEW_WIN : MTT_EVENT_OLD_WIN;
  } else {
    search->event = visit(search, search->next) ? MTT_EVENT_NEW_STATE : MTT_EVENT_OLD_STATE;
  }
}

static bool is_done(const Search *search) {
  return search->edge == search->edges_end && search->frontier.length == 0;
}

bool search_advance(Search *search, int budget, bool stop_at_new_win) {
  for (; budget > 0 && !is_done(search); budget--) {
    if (!deque_make_room(&search->frontier)) return false;
    search->steps++;
    if (search->edge == search->edges_end) {
      take_state(search);
    } else {
      try_edge(search);
    }
    if (stop_at_new_win && search->event == MTT_EVENT_NEW_WIN) break;
  }
  return true;
}

Search *search_new(const Maze *maze, bool breadth_first) {
  Search *search = heap_take_zeroed(sizeof *search);
  if (!search) return NULL;
  if (graph_open(&search->graph, maze) && deque_make_room(&search->frontier))
    search->visited = bitset_take((size_t)BOARDS * search->graph.nodes);
  if (!search->visited) {
    mtt_search_free(search);
    return NULL;
  }
  search->breadth_first = breadth_first;
  for (int node = 0; node < search->graph.nodes; node++) {
    search->papers[node] = maze->contents[maze_place_of(maze, search->graph.cells[node])];
  }
  visit(search, search->current);
  return search;
}

void mtt_search_free(Search *search) {
  if (!search) return;
  graph_close(&search->graph);
  deque_close(&search->frontier);
  heap_release(search->visited);
  heap_release(search);
}

static mtt_state with_cell(const Search *search, NodeState state) {
  return (mtt_state){search->graph.cells[state.node], state.board};
}

void mtt_search_progress(const Search *search, mtt_progress *progress) {
  *progress = (mtt_progress){
      .step = search->steps,
      .done = is_done(search),
      .event = search->event,
      .current = with_cell(search, search->current),
      .next = with_cell(search, search->next),
      .visited = search->visited_count,
      .waiting = (int32_t)search->frontier.length,
      .count = search->win_count,
  };
}

const mtt_board *mtt_search_wins(const Search *search) { return search->wins; }

int mtt_search_frontier(const Search *search, int most, mtt_state *states) {
  int count = 0;
  for (; count < most && count < (int)search->frontier.length; count++) {
    uint32_t item = deque_peek(&search->frontier, search->breadth_first, count);
    states[count] = with_cell(search, unpack(item));
  }
  return count;
}

int mtt_search_waiting_cells(const Search *search, int32_t cells[MTT_CONTEST_MAX_CELLS]) {
  int count = 0;
  for (int node = 0; node < search->graph.nodes; node++) {
    if (search->waiting[node] > 0) cells[count++] = search->graph.cells[node];
  }
  return count;
}

size_t mtt_search_bytes(const Search *search) {
  size_t nodes = search->graph.nodes;
  return sizeof *search + sizeof *search->graph.edges * nodes * nodes + BOARDS * nodes / 8 +
         sizeof *search->frontier.items * search->frontier.capacity;
}
