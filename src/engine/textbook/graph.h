/* The maze shrunk to its start and its papers, joined wherever a path of floor connects them. */
#pragma once

#include "region.h"

enum { GRAPH_MAX_NODES = MTT_CONTEST_MAX_CELLS };

/* Node 0 is the start; the papers follow in reading order. */
typedef struct {
  int nodes;
  int cells[GRAPH_MAX_NODES];
  int first_edge[GRAPH_MAX_NODES + 1]; /* a node's edges end where the next node's begin */
  uint16_t *edges;                     /* the nodes that they lead to, nearest first */
} Graph;

/* For mazes up to CONTEST_MAX_SIZE. False when memory runs out; close the graph either way. */
bool graph_open(Graph *graph, const Maze *maze);

void graph_close(Graph *graph);

/* Lists the cells of a node's neighbours, and returns how many. It overwrites the region. */
int graph_neighbours(int32_t cells[GRAPH_MAX_NODES], Region *region, int cell);

static inline bool graph_has(const Maze *maze, int place) {
  return place == maze->start || content_is_paper(maze->contents[place]);
}

static inline int graph_degree(const Graph *graph, int node) {
  return graph->first_edge[node + 1] - graph->first_edge[node];
}
