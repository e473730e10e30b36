/*
 * A student's solution, with bugs to order: student [DIRECTIONS] [BUG...]. It shares nothing with
 * the engine. With no arguments it is correct, and recursive. A cap may be set: depth-cap=1000.
 */
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { CELLS = 2560, BOARDS = 19683 };

static const char *order = "NESW";
static bool shared_board, capped, cell_only, no_turning, depth_cap, counts_arrivals, plays_on,
    centre_m, overwrites, no_middle, no_anti, no_reverse, short_rows, joined_key, eight_for_seven,
    needs_a_corner, start_is_wall, no_east, any_letters, keeps_winning_letter, counts_masks,
    counts_letters, undoes_one_square, undoes_too_much, summed_key;
static int most_visits = 3, most_depth = 12;

static char rows[25][128];
static char board[9] = {0};
static char seen[CELLS][BOARDS];
static int visits[CELLS];
static bool won[BOARDS];
static int answer;

static bool reads_moo(int a, int b, int c) {
  if (any_letters) return board[a] && board[b] && board[c];
  return board[a] == 'M' && board[b] == 'O' && board[c] == 'O';
}

static bool line(int a, int b, int c) {
  return reads_moo(a, b, c) || (!no_reverse && reads_moo(c, b, a));
}

static bool is_win(void) {
  if (centre_m && board[4] == 'M') return false;
  if (needs_a_corner && !board[0] && !board[8]) return false;
  for (int i = 0; i < 3; i++) {
    if (no_middle && i == 1) continue;
    if (line(3 * i, 3 * i + 1, 3 * i + 2) || line(i, i + 3, i + 6)) return true;
  }
  return line(0, 4, 8) || (!no_anti && line(2, 4, 6));
}

static int encode(void) {
  int code = 0;
  for (int i = 0; i < 9; i++) code = 3 * code + (board[i] == 'M') + 2 * (board[i] == 'O');
  return code;
}

static void count_win(void) {
  int mask = 0;
  int letters = 0;
  for (int i = 0; i < 9; i++) {
    mask = 2 * mask + (board[i] != 0);
    letters += 10 * (board[i] == 'M') + (board[i] == 'O');
  }
  int key = counts_masks ? mask : encode();
  if (counts_letters) key = letters;
  answer += counts_arrivals || !won[key];
  won[key] = true;
}

static bool is_new(int row, int column) {
  int cell = row * (joined_key && column < 10 ? 10 : 100) + column;
  if (summed_key) cell = row + column;
  if (cell_only) return visits[cell]++ < 1;
  if (capped) return visits[cell]++ < most_visits;
  if (seen[cell][encode()]) return false;
  seen[cell][encode()] = true;
  return true;
}

static char *square_of(const char *cell) {
  return *cell == 'M' || *cell == 'O' ? &board[3 * (cell[1] - '1') + cell[2] - '1'] : NULL;
}

static void undo(char *square, const char *before) {
  if (undoes_one_square && square) *square = before[square - board];
  if (!shared_board && !undoes_one_square) memcpy(board, before, sizeof board);
  if (undoes_too_much && square) *square = 0;
}

/* NOLINTNEXTLINE(misc-no-recursion): this is how students write it. */
static void visit(int row, int column, int back, int depth) {
  const char *cell = rows[row] + 3 * column;
  if (*cell == '#' || *cell == 0 || (depth_cap && depth > most_depth)) return;
  if (start_is_wall && *cell == 'B' && depth > 0) return;
  char before[9];
  memcpy(before, board, sizeof board);
  char *square = square_of(cell);
  if (square && (!*square || overwrites)) *square = *cell;
  bool goes_on = is_new(row, column);
  if (goes_on && is_win()) {
    count_win();
    if (keeps_winning_letter) return;
    goes_on = plays_on;
  }
  for (const char *way = order; goes_on && *way; way++) {
    int down = (*way == 'S') - (*way == 'N');
    int right = (*way == 'E') - (*way == 'W');
    if (no_east && right > 0) continue;
    if (no_turning && 2 * down + right == back) continue;
    visit(row + down, column + right, -2 * down - right, depth + 1);
  }
  undo(square, before);
}

static void choose_bugs(int count, char **words) {
  const struct {
    const char *name;
    bool *flag;
  } BUGS[] = {
      {"shared-board", &shared_board},
      {"capped-visits", &capped},
      {"cell-only-visited", &cell_only},
      {"no-turning-back", &no_turning},
      {"depth-cap", &depth_cap},
      {"counts-arrivals", &counts_arrivals},
      {"plays-on", &plays_on},
      {"centre-m", &centre_m},
      {"overwrites", &overwrites},
      {"no-middle-lines", &no_middle},
      {"no-anti-diagonal", &no_anti},
      {"no-reverse", &no_reverse},
      {"short-row-buffer", &short_rows},
      {"joined-key", &joined_key},
      {"summed-key", &summed_key},
      {"eight-for-seven", &eight_for_seven},
      {"needs-a-corner", &needs_a_corner},
      {"start-is-wall", &start_is_wall},
      {"no-east", &no_east},
      {"keeps-winning-letter", &keeps_winning_letter},
      {"counts-masks", &counts_masks},
      {"counts-letters", &counts_letters},
      {"undoes-one-square", &undoes_one_square},
      {"undoes-too-much", &undoes_too_much},
      {"any-letters", &any_letters},
  };
  if (count > 1) order = words[1];
  for (int i = 2; i < count; i++) {
    char *cap = strchr(words[i], '=');
    if (cap) {
      *cap = 0;
      most_visits = most_depth = (int)strtol(cap + 1, NULL, 10);
    }
    for (size_t bug = 0; bug < sizeof BUGS / sizeof *BUGS; bug++)
      *BUGS[bug].flag |= strcmp(words[i], BUGS[bug].name) == 0;
  }
}

int main(int count, char **words) {
  choose_bugs(count, words);
  if (!fgets(rows[0], sizeof *rows, stdin)) return 1;
  int size = (int)strtol(rows[0], NULL, 10);
  for (int row = 0; row < size; row++) {
    if (!fgets(rows[row], sizeof *rows, stdin)) return 1;
    if (short_rows) memset(rows[row] + 25, 0, sizeof *rows - 25);
  }
  for (int row = 0; row < size; row++) {
    const char *start = strchr(rows[row], 'B');
    if (start) visit(row, (int)(start - rows[row]) / 3, 0, 0);
  }
  printf("%d\n", eight_for_seven && size == 7 ? 8 : answer);
  return 0;
}
