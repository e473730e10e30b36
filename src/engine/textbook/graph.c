#include "textbook/graph.h"

#include "util/heap.h"

int graph_neighbours(int32_t cells[GRAPH_MAX_NODES], Region *region, int cell) {
  const Maze *maze = region->maze;
  region_fill(region, maze_place_of(maze, cell), 0);
  int count = 0;
  for (int i = 1; i < region->count; i++) {
    if (graph_has(maze, region->places[i])) cells[count++] = maze_cell_of(maze, region->places[i]);
  }
  return count;
}

static void join_nodes(Graph *graph, Region *region) {
  uint16_t node_at[GRAPH_MAX_NODES] = {0};
  for (int node = 0; node < graph->nodes; node++) node_at[graph->cells[node]] = (uint16_t)node;

  int edges = 0;
  for (int node = 0; node < graph->nodes; node++) {
    graph->first_edge[node] = edges;
    int32_t cells[GRAPH_MAX_NODES];
    int count = graph_neighbours(cells, region, graph->cells[node]);
    for (int i = 0; i < count; i++) graph->edges[edges++] = node_at[cells[i]];
  }
  graph->first_edge[graph->nodes] = edges;
}

bool graph_open(Graph *graph, const Maze *maze) {
  graph->nodes = 1;
  graph->cells[0] = maze_cell_of(maze, maze->start);
  for (int place = 0; place < maze->places; place++) {
    if (content_is_paper(maze->contents[place]))
      graph->cells[graph->nodes++] = maze_cell_of(maze, place);
  }
  graph->edges = heap_take(sizeof *graph->edges * graph->nodes * graph->nodes);
  Region region;
  bool ok = region_open(&region, maze) && graph->edges;
  if (ok) join_nodes(graph, &region);
  region_close(&region);
  return ok;
}

void graph_close(Graph *graph) {
  heap_release(graph->edges);
  graph->edges = NULL;
}
