// Comes before each C++ program: what GCC's library gives, without being asked, and ours does not.
#pragma once
#include <__fwd/string.h>
#include <sys/types.h>

// The library's own copies of std::string and of hashing are not optimised: adding a letter takes
// 20 times as long. With these settings, they are compiled with the program instead.
#include <__string/extern_template_lists.h>
#undef _LIBCPP_STRING_COMMON_EXTERN_TEMPLATE_LIST
#undef _LIBCPP_STRING_UNSTABLE_EXTERN_TEMPLATE_LIST
#undef _LIBCPP_AVAILABILITY_HAS_HASH_MEMORY
#define _LIBCPP_STRING_COMMON_EXTERN_TEMPLATE_LIST(...)
#define _LIBCPP_STRING_UNSTABLE_EXTERN_TEMPLATE_LIST(...)
#define _LIBCPP_AVAILABILITY_HAS_HASH_MEMORY 0

namespace std {
template <class Number> constexpr Number __gcd(Number a, Number b) {
  return b == 0 ? a : __gcd<Number>(b, a % b);
}

template <class Number> constexpr Number __lg(Number n) { return 63 - __builtin_clzll(n); }
} // namespace std

// For basic_string<int>, which some use as a vector.
template <class T> struct std::char_traits {
  using char_type = T;
  static bool eq(T a, T b) { return a == b; }
  static void assign(T &to, const T &value) { to = value; }
  static T *assign(T *to, size_t count, T value) {
    while (count) to[--count] = value;
    return to;
  }
  static T *move(T *to, const T *from, size_t count) {
    return (T *)__builtin_memmove(to, from, count * sizeof(T));
  }
  static T *copy(T *to, const T *from, size_t count) { return move(to, from, count); }
  static const T *find(const T *from, size_t count, const T &value) {
    for (; count; count--, from++)
      if (*from == value) return from;
    return nullptr;
  }
  static int compare(const T *a, const T *b, size_t count) {
    for (; count; count--, a++, b++)
      if (*a != *b) return *a < *b ? -1 : 1;
    return 0;
  }
};
