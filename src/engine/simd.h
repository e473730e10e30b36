/* Sixteen bytes at a time. GCC's vector extensions compile to wasm SIMD and native SIMD alike. */
#pragma once

#include <stdint.h>
#include <string.h>

#if defined(__wasm_simd128__)
#include <wasm_simd128.h>
#endif

enum { LANES = 16 };

/* A comparison gives -1 in each lane where it holds, and 0 elsewhere. */
typedef int8_t Bytes __attribute__((vector_size(LANES)));

static inline Bytes bytes_load(const void *from) {
  Bytes bytes;
  memcpy(&bytes, from, sizeof bytes);
  return bytes;
}

/* Eight bytes from each of two places. */
static inline Bytes bytes_load_halves(const void *low, const void *high) {
  typedef uint64_t Halves __attribute__((vector_size(LANES)));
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
