// libc++ lets a vendor replace this header, to hear of a failed check.
extern "C" [[noreturn]] void __library_check_failed(const char *);
#define _LIBCPP_ASSERTION_HANDLER(message) __library_check_failed(message)
