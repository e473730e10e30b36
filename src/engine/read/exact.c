#include "read/exact.h"

#include "util/simd.h"

enum { CELL_BYTES = 3, CHUNK_BYTES = LANES * CELL_BYTES };

/* Sixteen cells, with one bit for each in `valid` and `starts`. */
typedef struct {
  Bytes cells;
  uint32_t valid;
  uint32_t starts;
} Chunk;

/* Bytes k, k + 3, k + 6 and so on of the 48 in a, b and c. */
static inline Bytes every_third(Bytes a, Bytes b, Bytes c, Bytes from) {
  return bytes_pick(a, from) | bytes_pick(b, from - LANES) | bytes_pick(c, from - 2 * LANES);
}

/*
 * Deals the text into three vectors, so that each lane holds one cell:
 *
 *   ###O21...M13   ->   first    # O . M
 *                       second   # 2 . 1
 *                       third    # 1 . 3
 */
static inline Chunk read_chunk(const uint8_t *text) {
  Bytes a = bytes_load(text);
  Bytes b = bytes_load(text + LANES);
  Bytes c = bytes_load(text + LANES + LANES);
  const Bytes thirds = {0, 3, 6, 9, 12, 15, 18, 21, 24, 27, 30, 33, 36, 39, 42, 45};
  Bytes first = every_third(a, b, c, thirds);
  Bytes second = every_third(a, b, c, thirds + 1);
  Bytes third = every_third(a, b, c, thirds + 2);

  Bytes tripled = (first == second) & (first == third);
  Bytes wall = tripled & (first == '#');
  Bytes start = tripled & (first == 'B');
  Bytes floor = start | (tripled & (first == '.'));
  Bytes is_m = first == 'M';
  Bytes paper =
      (is_m | (first == 'O')) & (second >= '1') & (second <= '3') & (third >= '1') & (third <= '3');
  /* WebAssembly cannot multiply bytes, and the compiler would take them one by one. */
  const Bytes before_row = {0, -1, 2, 5};
  Bytes move = bytes_pick(before_row, second & 3) + (third & 3) + (is_m & SQUARES);
  return (Chunk){
      .cells = (paper & move) | (floor & MTT_FLOOR) | (~(paper | floor) & MTT_WALL),
      .valid = bytes_to_bits(paper | floor | wall),
      .starts = bytes_to_bits(start),
  };
}

static Chunk read_chunk_at(Text text, int offset) {
  if (text.length - offset >= CHUNK_BYTES) return read_chunk(text.bytes + offset);
  uint8_t tail[CHUNK_BYTES] = {0};
  memcpy(tail, text.bytes + offset, text.length - offset);
  return read_chunk(tail);
}

/* These readers move `offset` past what they accept, so on failure it is at the departure. */
static bool read_row(Maze *maze, int place, Text text, int *offset) {
  for (int left = maze->size; left > 0; left -= LANES, place += LANES) {
    Chunk chunk = read_chunk_at(text, *offset);
    int count = left < LANES ? left : LANES;
    uint32_t starts = chunk.starts & ((1U << count) - 1);
    uint32_t further_starts = maze->start ? starts : starts & (starts - 1);
    int good = __builtin_ctz(~chunk.valid | further_starts | 1U << count);
    *offset += good * CELL_BYTES;
    if (good < count) return false;
    if (starts) maze->start = place + __builtin_ctz(starts);
    /* Past the row's end comes a line break, and from it on every cell is stored as padding. */
    const Bytes lanes = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
    Bytes in_row = lanes < (int8_t)count;
    Bytes cells = (in_row & chunk.cells) | (~in_row & MTT_WALL);
    memcpy(&maze->contents[place], &cells, sizeof cells);
  }
  return true;
}

static bool read_newline(Text text, int *offset) {
  int at = *offset + (*offset < text.length && text.bytes[*offset] == '\r');
  if (at >= text.length || text.bytes[at] != '\n') return false;
  *offset = at + 1;
  return true;
}

static int read_size(Text text, int *offset) {
  int size = 0;
  for (; *offset < text.length; ++*offset) {
    int digit = text.bytes[*offset] - '0';
    if (digit < (size == 0) || digit > 9 || 10 * size + digit > MAZE_MAX_SIZE) break;
    size = 10 * size + digit;
  }
  return size;
}

static bool read_rows(Maze *maze, Text text, int *offset, Report *report) {
  int row_offsets[MAZE_MAX_SIZE];
  for (int row = 0; row < maze->size; row++) {
    if (!read_newline(text, offset)) return false;
    row_offsets[row] = *offset;
    if (!read_row(maze, maze_place(maze, row, 0), text, offset)) return false;
  }
  read_newline(text, offset);
  int opening = maze_find_opening(maze);
  if (opening) {
    int at = row_offsets[maze_row(maze, opening)] + maze_column(maze, opening) * CELL_BYTES;
    report_note(report, MTT_WARNING_OPEN_BORDER, at);
  }
  return *offset == text.length && maze->start;
}

bool exact_read(Maze *maze, Text text, Report *report) {
  int offset = 0;
  int size = read_size(text, &offset);
  if (size == 0) return report_fault(report, MTT_ERROR_CONTEST_FORM, offset);
  if (!maze_open(maze, size)) return report_fault(report, MTT_ERROR_OUT_OF_MEMORY, 0);
  return read_rows(maze, text, &offset, report) ||
         report_fault(report, MTT_ERROR_CONTEST_FORM, offset);
}
