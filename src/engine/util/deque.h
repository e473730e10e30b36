/* A growing ring of 32-bit items: a stack or a queue, depending on the end that is taken from. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

/* Starts as {0}. */
typedef struct {
  uint32_t *items;
  uint32_t capacity; /* a power of two */
  uint32_t oldest;
  uint32_t length;
} Deque;

/* Doubles the capacity. False when memory runs out, with the deque unchanged. */
bool deque_grow(Deque *deque);

void deque_close(Deque *deque);

static inline bool deque_make_room(Deque *deque) {
  return deque->length < deque->capacity || deque_grow(deque);
}

/* There must be room. */
static inline void deque_push(Deque *deque, uint32_t item) {
  deque->items[(deque->oldest + deque->length++) & (deque->capacity - 1)] = item;
}

/* The item that would be taken after `skip` others. */
static inline uint32_t deque_peek(const Deque *deque, bool oldest_first, uint32_t skip) {
  uint32_t index = oldest_first ? skip : deque->length - 1 - skip;
  return deque->items[(deque->oldest + index) & (deque->capacity - 1)];
}

static inline uint32_t deque_take(Deque *deque, bool oldest_first) {
  uint32_t item = deque_peek(deque, oldest_first, 0);
  deque->oldest += oldest_first;
  deque->length--;
  return item;
}
