// GCC's bitset has two more members. A class cannot be reopened, so they go in where `none` is
// declared.
#pragma once
#define none()                                                                                     \
  none() const noexcept { return !any(); }                                                         \
  size_t _Find_next(size_t at) const noexcept {                                                    \
    while (++at < size() && !(*this)[at]) {                                                        \
    }                                                                                              \
    return at < size() ? at : size();                                                              \
  }                                                                                                \
  size_t _Find_first() const noexcept { return _Find_next(-1); }                                   \
  bool __none()
#include_next <bitset>
#undef none
