#include "util/heap.h"

#include <stdlib.h>

void *heap_take(size_t bytes) { return malloc(bytes); }

void heap_release(void *block) { free(block); }
