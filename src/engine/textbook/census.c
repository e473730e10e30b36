#include "textbook/census.h"

#include "region.h"
#include "solve/spread.h"
#include "textbook/graph.h"
#include "util/heap.h"

static int list_unfinished(Board boards[BOARDS], const Maze *maze) {
  Reach reach;
  if (!reach_find(&reach, maze)) return -1;
  Spread spread;
  spread_run(&spread, &reach, 0);
  return spread_list(&spread, false, boards);
}

static void count_mask(mtt_census *census, Region *region, const Graph *graph, Mask mask,
                       int boards) {
  region_fill(region, region->maze->start, mask);
  census->boards += boards;
  for (int i = 0; i < region->count; i++) {
    if (region_holds(region, region->places[i], mask)) census->cell_states += boards;
  }
  for (int node = 0; node < graph->nodes; node++) {
    if (!region_holds(region, maze_place_of(region->maze, graph->cells[node]), mask)) continue;
    census->node_states += boards;
    census->search_steps += (int64_t)boards * (1 + graph_degree(graph, node));
  }
}

bool census_take(mtt_census *census, const Maze *maze) {
  *census = (mtt_census){0};
  Board *boards = heap_take(sizeof *boards * BOARDS);
  int count = boards ? list_unfinished(boards, maze) : -1;
  int per_mask[MASKS] = {0};
  for (int i = 0; i < count; i++) per_mask[board_filled(boards[i])]++;
  heap_release(boards);

  Graph graph;
  Region region = {0};
  bool ok = graph_open(&graph, maze) && region_open(&region, maze) && count >= 0;
  for (Mask mask = 0; ok && mask < MASKS; mask++) {
    if (per_mask[mask] > 0) count_mask(census, &region, &graph, mask, per_mask[mask]);
  }
  region_close(&region);
  graph_close(&graph);
  return ok;
}

int census_boards_at(Board boards[BOARDS], const Maze *maze, int place) {
  Region region;
  int count = region_open(&region, maze) ? list_unfinished(boards, maze) : -1;
  bool can_stand[MASKS];
  for (Mask mask = 0; count > 0 && mask < MASKS; mask++) {
    region_fill(&region, maze->start, mask);
    can_stand[mask] = region_holds(&region, place, mask);
  }
  region_close(&region);

  int kept = 0;
  for (int i = 0; i < count; i++) {
    if (can_stand[board_filled(boards[i])]) boards[kept++] = boards[i];
  }
  return count < 0 ? count : kept;
}
