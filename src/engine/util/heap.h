/* The engine's one door to the heap. Tests link their own, which fails on demand. */
#pragma once

#include <stddef.h>
#include <string.h>

/* Uninitialised memory, or NULL when there is none. */
void *heap_take(size_t bytes);

/* Accepts NULL. */
void heap_release(void *block);

static inline void *heap_take_zeroed(size_t bytes) {
  void *block = heap_take(bytes);
  return block ? memset(block, 0, bytes) : NULL;
}
