#include "read/quotes.h"

#include <string.h>

/* Each is looked for in the whole maze, so there has to be a limit. */
enum { MOST_QUOTED_ROWS = 50 };

/* A remark may follow the row, and name papers. */
static bool is_row_of(const Source *source, const Maze *maze, const Run *run) {
  Content cells[MAZE_MAX_SIZE];
  if (run->cells < maze->size) return false;
  Token token = run->first;
  int walls = 0;
  for (int column = 0; column < maze->size; column++, token = token_after(source, token)) {
    if (token.kind != TOKEN_CELL) return false;
    cells[column] = token.value == TOKEN_START ? MTT_FLOOR : (Content)token.value;
    walls += token.value == MTT_WALL;
  }
  if (walls < run->walls) return false;
  if (token.kind == TOKEN_CELL && !(token.gap & (GLYPH_BREAK | GLYPH_MARK))) return false;
  for (int row = 0; row < maze->size; row++)
    if (memcmp(cells, &maze->contents[maze_place(maze, row, 0)], maze->size) == 0) return true;
  return false;
}

Top find_top_past_quotes(const Source *source, const Maze *maze, Token previous) {
  for (int quoted = 0;;) {
    Top top = find_top(source, previous);
    /* Under the maze's size, or with nearly all of its rows, it is a copy that was damaged. */
    if (!top.is_maze || (run_has_size_above(&top.row) && top.row.size.value == maze->size))
      return top;
    Run run = top.row;
    int rows = 0;
    do {
      if (++rows > maze->size - 2 || ++quoted > MOST_QUOTED_ROWS || !is_row_of(source, maze, &run))
        return top;
      previous = run.last;
      run = run_next_row(source, previous, maze->size);
    } while (run_follows(&run, previous));
  }
}
