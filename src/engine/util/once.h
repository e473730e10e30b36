/* Builds a table on first use, even if two threads want it at once. macOS lacks call_once. */
#pragma once

#include <stdatomic.h>

/* Starts as 0. */
typedef atomic_int Once;

/* The wait is a busy one, so `build` must be brief. */
void once_run(Once *once, void (*build)(void));
