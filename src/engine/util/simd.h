/* Sixteen bytes at a time. GCC's vector extensions compile to wasm SIMD and native SIMD alike. */
#pragma once

#include <stdbool.h>
#include <stdint.h>
#include <string.h>

#if defined(__wasm_simd128__)
#include <wasm_simd128.h>
#endif

/* For a function with a constant argument, of which each caller should get a copy to suit. */
#define ALWAYS_INLINE __attribute__((always_inline)) static inline

enum { LANES = 16 };

/* A comparison gives -1 in each lane where it holds, and 0 elsewhere. */
typedef int8_t Bytes __attribute__((vector_size(LANES)));

typedef uint64_t Halves __attribute__((vector_size(LANES)));

static inline Bytes bytes_load(const void *from) {
  Bytes bytes;
  memcpy(&bytes, from, sizeof bytes);
  return bytes;
}

/* Eight bytes from each of two places. */
static inline Bytes bytes_load_halves(const void *low, const void *high) {
  uint64_t first;
  uint64_t second;
  memcpy(&first, low, sizeof first);
  memcpy(&second, high, sizeof second);
  return (Bytes)(Halves){first, second};
}

/* One bit for each lane of a comparison, lane 0 lowest. */
static inline uint32_t bytes_to_bits(Bytes comparison) {
#if defined(__wasm_simd128__)
  return wasm_i8x16_bitmask((v128_t)comparison);
#else
  uint32_t bits = 0;
  for (int lane = 0; lane < LANES; lane++) bits |= (uint32_t)(comparison[lane] < 0) << lane;
  return bits;
#endif
}

/* Lane i of the result is lane from[i] of the bytes, or 0 if there is no such lane. */
static inline Bytes bytes_pick(Bytes bytes, Bytes from) {
#if defined(__wasm_simd128__)
  return (Bytes)wasm_i8x16_swizzle((v128_t)bytes, (v128_t)from);
#else
  Bytes picked = {0};
  for (int lane = 0; lane < LANES; lane++) {
    if ((uint8_t)from[lane] < LANES) picked[lane] = bytes[from[lane]];
  }
  return picked;
#endif
}

static inline bool bytes_any(Bytes bytes) {
#if defined(__wasm_simd128__)
  return wasm_v128_any_true((v128_t)bytes);
#else
  return ((Halves)bytes)[0] | ((Halves)bytes)[1];
#endif
}
