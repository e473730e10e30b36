/* Builds a table on first use, even if two threads want it at once. macOS lacks call_once. */
#pragma once

#include <stdatomic.h>

/* Starts as 0. */
typedef atomic_int Once;

/* The wait is a busy one, so `build` must be brief. */
static inline void once_run(Once *once, void (*build)(void)) {
  enum { UNBUILT, BUILDING, BUILT };
  while (atomic_load(once) != BUILT) {
    int expected = UNBUILT;
    if (!atomic_compare_exchange_strong(once, &expected, BUILDING)) continue;
    build();
    atomic_store(once, BUILT);
  }
}
