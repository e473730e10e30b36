// Comes before each C++ program: what GCC's library gives, without being asked, and ours does not.
#pragma once
#include <sys/types.h>

namespace std {
template <class Number> constexpr Number __gcd(Number a, Number b) {
  return b == 0 ? a : __gcd<Number>(b, a % b);
}

template <class Number> constexpr Number __lg(Number n) { return 63 - __builtin_clzll(n); }
} // namespace std
