#include "textbook/graph.h"

#include "region.h"
#include "util/heap.h"

static void join_nodes(Graph *graph, Region *region, int *node_at) {
  for (int place = 0; place < region->maze->places; place++) node_at[place] = -1;
  for (int node = 0; node < graph->nodes; node++) node_at[graph->places[node]] = node;

  int edges = 0;
  for (int node = 0; node < graph->nodes; node++) {
    graph->first_edge[node] = edges;
    region_fill(region, graph->places[node], 0);
    for (int i = 1; i < region->count; i++) {
      int other = node_at[region->places[i]];
      if (other >= 0) graph->edges[edges++] = (uint16_t)other;
    }
  }
  graph->first_edge[graph->nodes] = edges;
}

bool graph_open(Graph *graph, const Maze *maze) {
  graph->nodes = 1;
  graph->places[0] = maze->start;
  for (int place = 0; place < maze->places; place++) {
    if (cell_is_paper(maze->cells[place])) graph->places[graph->nodes++] = place;
  }
  graph->edges = heap_take(sizeof *graph->edges * graph->nodes * graph->nodes);
  int *node_at = heap_take(sizeof *node_at * maze->places);
  Region region;
  bool ok = region_open(&region, maze) && node_at && graph->edges;
  if (ok) join_nodes(graph, &region, node_at);
  region_close(&region);
  heap_release(node_at);
  return ok;
}

void graph_close(Graph *graph) {
  heap_release(graph->edges);
  graph->edges = NULL;
}
