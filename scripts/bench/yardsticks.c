/* The two yardsticks. Both read contest text: N, then N rows, each ending in a newline. */
#include <stdlib.h>

#ifdef __wasm__
#define EXPORT(name) __attribute__((export_name(#name))) name
#else
#define EXPORT(name) name
#endif

char *EXPORT(text_take)(int bytes) { return malloc(bytes); }

/* This code defines the benchmark, so it stays as it is: it trusts its input, and packs numbers. */
/* NOLINTBEGIN(*-narrowing-*,*-signed-char-*,cert-str34-c,*UnixAPI,*UndefinedBinary*) */

enum { BOARDS = 19683 };
static int weight[9];
static unsigned char wins[BOARDS], digit[BOARDS][9];

static void prepare(void) {
  static const int line[8][3] = {{0, 1, 2}, {3, 4, 5}, {6, 7, 8}, {0, 3, 6},
                                 {1, 4, 7}, {2, 5, 8}, {0, 4, 8}, {2, 4, 6}};
  for (int s = 0; s < 9; s++) weight[s] = s ? 3 * weight[s - 1] : 1;
  for (int b = 0; b < BOARDS; b++) {
    unsigned char *d = digit[b];
    for (int s = 0; s < 9; s++) d[s] = b / weight[s] % 3;
    for (int l = 0; l < 8; l++) wins[b] |= d[line[l][1]] == 1 && d[line[l][0]] * d[line[l][2]] == 2;
  }
}

/* A cell is -2 for a wall, -1 for floor, else 2 * square + (letter is M). */
static signed char *read_cells(const char *text, int *size, int *start) {
  int n = 0;
  while (*text != '\n') n = 10 * n + *text++ - '0';
  signed char *cells = malloc(n * n);
  for (int r = 0; r < n; r++) {
    text++;
    for (int c = 0; c < n; c++, text += 3) {
      int paper = *text == 'M' || *text == 'O';
      cells[r * n + c] = paper          ? 2 * (3 * (text[1] - '1') + text[2] - '1') + (*text == 'M')
                         : *text == '#' ? -2
                                        : -1;
      if (*text == 'B') *start = r * n + c;
    }
  }
  *size = n;
  return cells;
}

/* What the contest expects, done well: (cell, board) search on flat arrays. N <= 25. */
int EXPORT(plain_search)(const char *text) {
  if (!weight[0]) prepare();
  int n, start = 0, count = 0;
  signed char *cells = read_cells(text, &n, &start);
  unsigned char *seen = calloc(n * n, BOARDS), *found = calloc(BOARDS, 1);
  unsigned *stack = malloc(sizeof *stack * n * n * BOARDS), *top = stack;
  const int step[4] = {1, -1, n, -n};
  *top++ = start;
  while (top > stack) {
    unsigned state = *--top;
    for (int k = 0; k < 4; k++) {
      int to = (state & 1023) + step[k], board = state >> 10, cell = cells[to];
      if (cell == -2) continue;
      if (cell >= 0 && !digit[board][cell / 2]) board += weight[cell / 2] * (1 + cell % 2);
      if (wins[board])
        count += !found[board], found[board] = 1;
      else if (!seen[board * n * n + to])
        seen[board * n * n + to] = 1, *top++ = board << 10 | to;
    }
  }
  free(cells), free(seen), free(found), free(stack);
  return count;
}

/* Read the text and flood the maze once, ignoring the game. */
int EXPORT(one_flood)(const char *text) {
  int n, start = 0, tail = 0;
  signed char *cells = read_cells(text, &n, &start);
  int *queue = malloc(sizeof *queue * n * n);
  const int step[4] = {1, -1, n, -n};
  cells[queue[tail++] = start] = -2;
  for (int head = 0; head < tail; head++)
    for (int k = 0; k < 4; k++)
      if (cells[queue[head] + step[k]] != -2) cells[queue[tail++] = queue[head] + step[k]] = -2;
  free(cells), free(queue);
  return tail;
}

/* NOLINTEND(*-narrowing-*,*-signed-char-*,cert-str34-c,*UnixAPI,*UndefinedBinary*) */
