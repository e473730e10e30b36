#include "support.h"

#include "read/exact.h"
#include "read/loose.h"
#include "read/read.h"
#include "util/heap.h"

#include <dirent.h>
#include <stdio.h>

/* A copy of just the right length, so that ASan sees a read past its end. */
static Text tight_copy(const uint8_t *bytes, int length) {
  return (Text){memcpy(heap_take(length), bytes, length), length};
}

static void both_readers_give_back_the_maze_at_every_row_length(void **unused) {
  (void)unused;
  bool (*readers[])(Maze *, Text, Report *) = {exact_read, loose_read};
  for (int size = 1; size <= 50; size++) {
    Maze original = random_maze((Recipe){size, 20, 50, false}, size);
    Text whole = maze_text(&original);
    Text text = tight_copy(whole.bytes, whole.length - size % 2);
    for (int i = 0; i < 2; i++) {
      Maze maze = {0};
      assert_true(readers[i](&maze, text, &(Report){0}));
      assert_int_equal(maze.start, original.start);
      assert_memory_equal(maze.contents, original.contents, original.places);
      maze_close(&maze);
    }
    heap_release((void *)text.bytes);
    maze_close(&original);
  }
}

static void a_maze_cut_off_anywhere_is_refused(void **unused) {
  (void)unused;
  Maze original = random_maze((Recipe){18, 20, 30, true}, 1);
  Text whole = maze_text(&original);
  for (int length = 0; length < whole.length - 1; length++) {
    Text text = tight_copy(whole.bytes, length);
    Maze maze;
    assert_false(maze_read(&maze, text, false, &(Report){0}));
    heap_release((void *)text.bytes);
  }
  maze_close(&original);
}

static void a_wrong_byte_anywhere_in_a_row_is_refused(void **unused) {
  (void)unused;
  Maze original = random_maze((Recipe){17, 20, 40, false}, 2);
  Text whole = maze_text(&original);
  for (int at = 3; at < whole.length; at++) {
    if (whole.bytes[at] == '\n') continue;
    Text text = tight_copy(whole.bytes, whole.length);
    ((uint8_t *)text.bytes)[at] = (uint8_t) "4?x\xB1"[at % 4];
    Maze maze;
    assert_false(maze_read(&maze, text, false, &(Report){0}));
    heap_release((void *)text.bytes);
  }
  maze_close(&original);
}

static int replay_folder(const char *name) {
  char path[4096];
  (void)snprintf(path, sizeof path, "%s/%s", CORPUS, name);
  DIR *folder = opendir(path);
  int files = 0;
  for (const struct dirent *entry; folder && (entry = readdir(folder));) {
    (void)snprintf(path, sizeof path, "%s/%s/%s", CORPUS, name, entry->d_name);
    FILE *file = entry->d_name[0] == '.' ? NULL : fopen(path, "rb");
    if (!file) continue;
    static uint8_t bytes[1 << 16];
    Text text = tight_copy(bytes, (int)fread(bytes, 1, sizeof bytes, file));
    LLVMFuzzerTestOneInput(text.bytes, text.length);
    heap_release((void *)text.bytes);
    files += fclose(file) == 0;
  }
  if (folder) closedir(folder);
  return files;
}

static void the_fuzzer_s_corpus_replays(void **unused) {
  (void)unused;
  const char *folders[] = {"accept", "refuse", "mistakes", "fuzz"};
  for (int i = 0; i < 4; i++) assert_true(replay_folder(folders[i]) > 0);
}

int run_read_tests(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(both_readers_give_back_the_maze_at_every_row_length),
      cmocka_unit_test(a_maze_cut_off_anywhere_is_refused),
      cmocka_unit_test(a_wrong_byte_anywhere_in_a_row_is_refused),
      cmocka_unit_test(the_fuzzer_s_corpus_replays),
  };
  return cmocka_run_group_tests_name("read", tests, NULL, NULL);
}
