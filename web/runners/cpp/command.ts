/** How a student's C or C++ is compiled for the browser. */
import type { Tree } from '@yowasp/clang';
import { BITS_STDCPP } from '../../../src/diagnose/cpp.js';
import { MEMORY_LIMIT } from '../checker/limits.js';

export type Standard = 'c' | 'c++17' | 'c++11';

/** The judge's stack may take all the memory. Pages that are never touched cost nothing. */
export const STACK_BYTES = MEMORY_LIMIT;

const FLAGS = [
  '-O1',
  // Without it, a large global array is written out as zeros, and takes a minute.
  '-flto',
  '-w',
  '-fno-color-diagnostics',
  '-gline-tables-only',
  '-fsanitize=array-bounds',
  '-fno-sanitize-link-runtime',
  '-isystem',
  'include',
  `-Wl,--stack-first,-z,stack-size=${STACK_BYTES},--wrap=sbrk,--allow-undefined-file=imports`,
];

/** The `-Wno-` flags let through what GCC only warns of. */
const C_FLAGS = ['-Wno-implicit-function-declaration', '-Wno-implicit-int', '-Wno-int-conversion'];
const CPP_FLAGS = [
  '-Wno-c++11-narrowing',
  '-Wno-register',
  '-Wno-reserved-user-defined-literal',
  // Together these let `try` compile. Nothing can be caught.
  '-fexceptions',
  '-fignore-exceptions',
  '-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST',
];

/** Supplied by hooks.ts. */
const IMPORTS = [
  '__wrap_sbrk',
  '__ubsan_handle_out_of_bounds',
  '__library_check_failed',
  '__cxa_allocate_exception',
  '__cxa_throw',
  '__cxa_rethrow',
];

/** libc++ lets a vendor replace this header, to hear of a failed check. */
const ASSERTION_HANDLER = `extern "C" [[noreturn]] void __library_check_failed(const char *);
#define _LIBCPP_ASSERTION_HANDLER(message) __library_check_failed(message)
`;

export function command(
  source: string,
  standard: Standard,
  forcedHeaders: readonly string[] = [],
): { args: string[]; files: Tree } {
  const [name, ...args] =
    standard === 'c'
      ? ['solution.c', 'clang', ...C_FLAGS]
      : ['solution.cpp', 'clang++', `-std=${standard}`, ...CPP_FLAGS];
  const include = { __assertion_handler: ASSERTION_HANDLER, bits: { 'stdc++.h': BITS_STDCPP } };
  return {
    args: [...args, ...FLAGS, ...forcedHeaders.flatMap((header) => ['-include', header]), name],
    files: { [name]: source, include, imports: IMPORTS.join('\n') },
  };
}
