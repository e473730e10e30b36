// Programs ask for a larger stack. Ours is as large as it can be already.
#pragma once
#include_next <sys/resource.h>

typedef unsigned long long rlim_t;
struct rlimit {
  rlim_t rlim_cur, rlim_max;
};
enum { RLIMIT_CPU, RLIMIT_FSIZE, RLIMIT_DATA, RLIMIT_STACK, RLIMIT_CORE, RLIMIT_AS = 9 };
#define RLIM_INFINITY (~0ULL)

static inline int getrlimit(int kind, struct rlimit *limit) {
  limit->rlim_cur = limit->rlim_max = RLIM_INFINITY;
  return 0;
}

static inline int setrlimit(int kind, const struct rlimit *limit) { return 0; }
