#include "util/deque.h"

#include "util/heap.h"

static bool grow(Deque *deque) {
  uint32_t capacity = deque->capacity ? 2 * deque->capacity : 64;
  uint64_t *items = heap_take(sizeof *items * capacity);
  if (!items) return false;
  for (uint32_t i = 0; i < deque->length; i++) items[i] = deque_peek(deque, true, i);
  heap_release(deque->items);
  *deque = (Deque){.items = items, .capacity = capacity, .length = deque->length};
  return true;
}

bool deque_push(Deque *deque, uint64_t item) {
  if (deque->length == deque->capacity && !grow(deque)) return false;
  deque->items[(deque->oldest + deque->length++) & (deque->capacity - 1)] = item;
  return true;
}

void deque_close(Deque *deque) {
  heap_release(deque->items);
  *deque = (Deque){0};
}
