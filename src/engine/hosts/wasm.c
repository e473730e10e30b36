/*
 * The WebAssembly module. It exports the functions of maze_tac_toe.h as they are, and src/binding
 * calls them. All that JavaScript lacks is memory for their arguments and results.
 */
#include "maze_tac_toe.h"

#include <stdlib.h>

#ifdef __wasm__
#define EXPORT(name) __attribute__((export_name(#name))) name
#else
#define EXPORT(name) name
#endif

/* Room for any one struct that a call fills in. */
void *EXPORT(host_record)(void) {
  static union {
    mtt_report report;
    mtt_state state;
    mtt_explanation explanation;
    mtt_census census;
    mtt_progress progress;
  } record;
  return &record;
}

/* Room for a handle, or for up to two counts. */
void *EXPORT(host_words)(void) {
  static size_t words[2];
  return words;
}

/* Room for one text or array, which replaces the last. NULL when memory runs out. */
void *EXPORT(host_array)(size_t bytes) {
  static void *array;
  static size_t capacity;
  if (array && bytes <= capacity) return array;
  free(array);
  array = malloc(bytes + 1);
  capacity = bytes;
  return array;
}

/* Otherwise the module's only import, and binding any import adds milliseconds to the start. */
void emscripten_notify_memory_growth(size_t memory) { (void)memory; }
