/* Our own generator, SplitMix64, so that a seed gives the same maze on every machine. */
#pragma once

#include <stdint.h>

typedef struct {
  uint64_t state;
} Random;

/* A number from 0 to limit - 1. Call it once per statement: C leaves the order of operands open. */
static inline int random_below(Random *random, int limit) {
  uint64_t x = random->state += 0x9E3779B97F4A7C15;
  x = (x ^ x >> 30) * 0xBF58476D1CE4E5B9;
  x = (x ^ x >> 27) * 0x94D049BB133111EB;
  return (int)(((x ^ x >> 31) >> 32) * (uint64_t)limit >> 32);
}
