#include "util/once.h"

void once_run(Once *once, void (*build)(void)) {
  enum { UNBUILT, BUILDING, BUILT };
  while (atomic_load(once) != BUILT) {
    int expected = UNBUILT;
    if (!atomic_compare_exchange_strong(once, &expected, BUILDING)) continue;
    build();
    atomic_store(once, BUILT);
  }
}
