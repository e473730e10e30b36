/* A growing ring of 64-bit items: a stack or a queue, depending on the end that is taken from. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

/* Starts as {0}. */
typedef struct {
  uint64_t *items;
  uint32_t capacity; /* a power of two */
  uint32_t oldest;
  uint32_t length;
} Deque;

/* False when memory runs out, with the deque unchanged. */
bool deque_push(Deque *deque, uint64_t item);

void deque_close(Deque *deque);

/* The item that would be taken after `skip` others. */
static inline uint64_t deque_peek(const Deque *deque, bool oldest_first, uint32_t skip) {
  uint32_t index = oldest_first ? skip : deque->length - 1 - skip;
  return deque->items[(deque->oldest + index) & (deque->capacity - 1)];
}

static inline uint64_t deque_take(Deque *deque, bool oldest_first) {
  uint64_t item = deque_peek(deque, oldest_first, 0);
  deque->oldest += oldest_first;
  deque->length--;
  return item;
}
