#pragma once
// The recorder is C that is also C++. It includes neither stdlib.h nor string.h, whose many short
// names a program may have taken.
#ifdef _WIN32
#error "This file cannot run on Windows. Paste it into an online IDE."
#endif
#pragma GCC diagnostic ignored "-Wshadow"

// In plain C, the program's own headers have already chosen to leave POSIX out.
#ifndef _GNU_SOURCE
#define _GNU_SOURCE // NOLINT(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)
#undef _FEATURES_H
#undef _STDLIB_H
#endif
#include <fcntl.h>
#include <ftw.h>
#include <signal.h>
#include <stdio.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>

// A global of the program's called fork would take the function's place in the link.
#if defined(__GLIBC__)
pid_t trip_fork(void) __asm__("__fork");
#elif defined(__APPLE__)
pid_t trip_fork(void) __asm__("_fork");
#else
pid_t trip_fork(void) __asm__("fork");
#endif
