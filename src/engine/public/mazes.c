#include "generate/generate.h"
#include "public/checks.h"
#include "read/read.h"
#include "util/heap.h"

/* Moves the maze into a handle, or closes it. */
static mtt_status hand_over(Maze *made, mtt_status status, mtt_maze **maze) {
  *maze = status == MTT_OK ? heap_take(sizeof **maze) : NULL;
  if (*maze) {
    **maze = *made;
    return MTT_OK;
  }
  maze_close(made);
  return status == MTT_OK ? MTT_ERROR_OUT_OF_MEMORY : status;
}

mtt_status mtt_maze_read(const char *text, size_t length, bool strict, mtt_report *report,
                         mtt_maze **maze) {
  mtt_report unwanted;
  if (!report) report = &unwanted;
  Maze made = {0};
  if (length > MTT_MAX_TEXT_BYTES) {
    *report = (mtt_report){.status = MTT_ERROR_TEXT_TOO_LONG, .position = {0, 1, 1}};
  } else {
    maze_read(&made, (Text){(const uint8_t *)text, (int)length}, strict, report);
  }
  report->status = hand_over(&made, report->status, maze);
  return report->status;
}

static bool are_contents(const uint8_t *contents, int count) {
  uint8_t highest = 0;
  for (int i = 0; i < count; i++) highest = contents[i] > highest ? contents[i] : highest;
  return highest <= MTT_WALL;
}

mtt_status mtt_maze_create(int size, const uint8_t *contents, int start, mtt_maze **maze) {
  *maze = NULL;
  REQUIRE(size <= MTT_MAX_SIZE, MTT_ERROR_TOO_LARGE);
  REQUIRE(size > 0 && is_within(start, 0, size * size - 1), MTT_ERROR_BAD_ARGUMENT);
  REQUIRE(contents[start] == MTT_FLOOR && are_contents(contents, size * size),
          MTT_ERROR_BAD_ARGUMENT);
  Maze made;
  bool ok = maze_open(&made, size);
  made.start = maze_place_of(&made, start);
  for (int row = 0; ok && row < size; row++) {
    memcpy(&made.contents[maze_place(&made, row, 0)], &contents[row * size], size);
  }
  return hand_over(&made, memory_status(ok), maze);
}

mtt_status mtt_maze_generate(int size, uint32_t seed, int min_count, int max_count,
                             mtt_maze **maze) {
  *maze = NULL;
  REQUIRE(size <= MTT_MAX_SIZE, MTT_ERROR_TOO_LARGE);
  REQUIRE(size >= CONTEST_MIN_SIZE, MTT_ERROR_BAD_ARGUMENT);
  REQUIRE(min_count >= 0 && is_within(max_count, min_count, MTT_MAX_COUNT), MTT_ERROR_BAD_ARGUMENT);
  Maze made;
  GenerateResult result = generate_maze(&made, (Request){size, seed, min_count, max_count});
  if (result == GENERATE_GAVE_UP) return hand_over(&made, MTT_ERROR_CANNOT_GENERATE, maze);
  return hand_over(&made, memory_status(result == GENERATE_DONE), maze);
}

void mtt_maze_free(mtt_maze *maze) {
  if (maze) maze_close(maze);
  heap_release(maze);
}

int mtt_maze_size(const mtt_maze *maze) { return maze->size; }

int mtt_maze_start(const mtt_maze *maze) { return maze_cell_of(maze, maze->start); }

void mtt_maze_contents(const mtt_maze *maze, uint8_t *contents) {
  for (int row = 0; row < maze->size; row++) {
    memcpy(&contents[row * maze->size], &maze->contents[maze_place(maze, row, 0)], maze->size);
  }
}
