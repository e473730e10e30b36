// A fixed amount of the work that students' searches do: calls, sums in base 3, a large table and a
// tree of small nodes. It has no header, so that it compiles at once.
enum { SIDE = 16, BOARDS = 19683, NODES = 1 << 16, ROUNDS = 3 };

struct Node {
  unsigned key;
  struct Node *children[2];
};

static unsigned char seen[SIDE][SIDE][BOARDS];
static struct Node nodes[NODES];
static int node_count;
static struct Node *root;

static void remember(unsigned key) {
  struct Node **place = &root;
  while (*place && (*place)->key != key) place = &(*place)->children[key > (*place)->key];
  if (*place) return;
  *place = &nodes[node_count++];
  (*place)->key = key;
}

static int written(int board, int paper) {
  int weight = 1;
  for (int square = 0; square < paper / 2; square++) weight *= 3;
  return board / weight % 3 ? board : board + weight * (1 + paper % 2);
}

int main(void) {
  for (int round = 0; round < ROUNDS; round++) {
    for (int board = 0; board < BOARDS; board += 3) {
      for (int cell = 0; cell < SIDE * SIDE; cell++) {
        const int next = written(board + round, cell * 7 % 18);
        if (!seen[cell / SIDE][cell % SIDE][next]++ && cell % 16 == 0)
          remember((unsigned)(next + cell) % NODES * 2654435761U);
      }
    }
  }
  return node_count == 0;
}
