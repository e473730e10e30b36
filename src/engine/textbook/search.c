#include "textbook/search.h"

#include "util/bitset.h"

static SearchState unpack(uint64_t item) { return (SearchState){(int)(item >> 32), (Board)item}; }

static bool visit(Search *search, SearchState state) {
  size_t index = (size_t)board_number(state.board) * search->graph.nodes + state.node;
  return bitset_add(search->visited, index);
}

static bool push(Search *search, SearchState state) {
  search->visited_count++;
  search->waiting[state.node]++;
  return deque_push(&search->frontier, (uint64_t)state.node << 32 | state.board);
}

bool search_open(Search *search, const Maze *maze, bool breadth_first) {
  memset(search, 0, sizeof *search);
  search->breadth_first = breadth_first;
  if (!graph_open(&search->graph, maze)) return false;
  for (int node = 0; node < search->graph.nodes; node++) {
    search->papers[node] = maze->cells[search->graph.places[node]];
  }
  search->visited = bitset_take((size_t)BOARDS * search->graph.nodes);
  search->won = bitset_take(BOARDS);
  search->wins = heap_take(sizeof(Board) * BOARDS);
  return search->visited && search->won && search->wins && visit(search, search->current) &&
         push(search, search->current);
}

void search_close(Search *search) {
  graph_close(&search->graph);
  deque_close(&search->frontier);
  heap_release(search->visited);
  heap_release(search->won);
  heap_release(search->wins);
  memset(search, 0, sizeof *search);
}

static void take_state(Search *search) {
  search->current = search->next = unpack(deque_take(&search->frontier, search->breadth_first));
  search->waiting[search->current.node]--;
  search->edge = search->graph.first_edge[search->current.node];
  search->edges_end = search->graph.first_edge[search->current.node + 1];
  search->event = SEARCH_TAKE;
}

static bool try_edge(Search *search) {
  int node = search->graph.edges[search->edge++];
  Board board = cell_apply(search->papers[node], search->current.board);
  search->next = (SearchState){node, board};
  if (board != search->current.board && board_wins(board)) {
    bool is_new = bitset_add(search->won, board_number(board));
    if (is_new) search->wins[search->win_count++] = board;
    search->event = is_new ? SEARCH_NEW_WIN : SEARCH_OLD_WIN;
    return true;
  }
  search->event = visit(search, search->next) ? SEARCH_NEW_STATE : SEARCH_OLD_STATE;
  return search->event == SEARCH_OLD_STATE || push(search, search->next);
}

bool search_advance(Search *search, int budget, bool stop_at_new_win) {
  for (; budget > 0 && !search_is_done(search); budget--) {
    search->steps++;
    if (search->edge == search->edges_end) {
      take_state(search);
    } else if (!try_edge(search)) {
      return false;
    }
    if (stop_at_new_win && search->event == SEARCH_NEW_WIN) break;
  }
  return true;
}

SearchState search_peek(const Search *search, int skip) {
  return unpack(deque_peek(&search->frontier, search->breadth_first, skip));
}
