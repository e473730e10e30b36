/* A set of small numbers, one bit each. */
#pragma once

#include "util/heap.h"

#include <stdbool.h>
#include <stdint.h>

/* An empty set for the numbers below `limit`, or NULL when memory runs out. */
static inline uint8_t *bitset_take(size_t limit) { return heap_take_zeroed(limit / 8 + 1); }

/* Returns whether the number is new. */
static inline bool bitset_add(uint8_t *set, size_t number) {
  if (set[number / 8] >> number % 8 & 1) return false;
  set[number / 8] |= (uint8_t)(1 << number % 8);
  return true;
}
