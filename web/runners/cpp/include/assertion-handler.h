// libc++ lets a vendor replace this header, to hear of a failed check such as a bad index.
//
// The judge has no such checks, so the program may go on. But a vector that was never given any
// elements has no memory at all, and using one ends a program there. So we pass on whether the
// vector's `__begin_` is null. Outside a class that has that member, the name finds the one below.
#pragma once
extern "C" void __library_check_failed(const char *message, bool hasNoMemory);

enum { __begin_ };
template <class Other> constexpr bool __is_null_begin(const Other &) { return false; }
template <class Element> constexpr bool __is_null_begin(Element *begin) { return !begin; }

#define _LIBCPP_ASSERTION_HANDLER(message)                                                         \
  __library_check_failed(message, ::__is_null_begin(__begin_))
