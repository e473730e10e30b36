#include "util/deque.h"

#include "util/heap.h"

bool deque_grow(Deque *deque) {
  uint32_t capacity = deque->capacity ? 2 * deque->capacity : 64;
  uint32_t *items = heap_take(sizeof *items * capacity);
  if (!items) return false;
  for (uint32_t i = 0; i < deque->length; i++) items[i] = deque_peek(deque, true, i);
  heap_release(deque->items);
  *deque = (Deque){.items = items, .capacity = capacity, .length = deque->length};
  return true;
}

void deque_close(Deque *deque) {
  heap_release(deque->items);
  *deque = (Deque){0};
}
