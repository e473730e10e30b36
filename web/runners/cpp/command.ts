/** How a student's C or C++ is compiled for the browser. */
import type { Tree } from '@yowasp/clang';
import {
  COMMON_HEADERS,
  type Dialect,
  includeLines,
} from '../../../src/check/languages/cpp/compiling.js';
import { JUDGE_MEGABYTES } from '../../../src/check/languages/limits.js';
import assertionHandler from './include/assertion-handler.h';
import bitset from './include/bitset.h';
import gnuContainers from './include/gnu-containers.h';
import prelude from './include/prelude.h';
import resource from './include/resource.h';

/** What the compiler is given: the source, perhaps adapted, and headers to read before it. */
export interface CompilerInput {
  readonly dialect: Dialect;
  readonly text: string;
  readonly headers: readonly string[];
}

export interface Command {
  readonly args: string[];
  readonly files: Tree;
}

/** The judge's stack may take all the memory. Pages that are never touched cost nothing. */
export const STACK_BYTES = JUDGE_MEGABYTES * 2 ** 20;

const words = (text: string): string[] => text.split(' ');

const COMPILE_FLAGS = [
  '-O1',
  // Without this, a large global array is written out as zeros, which takes a minute.
  '-flto',
  // Here and in the linker, LLVM's checks of its own work would add a twentieth to the wait.
  '-fno-verify-intermediate-code',
  '-fno-color-diagnostics -isystem include',
  // Keep only the line numbers and the names of functions, which are what a trace needs.
  '-gline-tables-only -fdebug-info-for-profiling',
  // Clang refuses much that GCC only warns of.
  '-Wno-everything',
  // GCC refuses a no-break space. formats.ts reads the warnings about formats.
  '-Werror=unicode-whitespace -Wformat -fdiagnostics-parseable-fixits',
  // GCC keeps an endless loop, and a variable with no value is usually 0 there.
  '-fno-finite-loops -ftrivial-auto-var-init=zero -ftrivial-auto-var-init-max-size=8',
  '-fsanitize=array-bounds,integer-divide-by-zero,null,return,shift-exponent',
  '-fsanitize-ignorelist=unchecked -fno-sanitize-link-runtime',
  '-D_WASI_EMULATED_PROCESS_CLOCKS -D_WASI_EMULATED_SIGNAL -D_WASI_EMULATED_MMAN -D_WASI_EMULATED_GETPID',
].flatMap(words);

const C_FLAGS = words('-fgnu89-inline');

const CPP_FLAGS = [
  '-D_GNU_SOURCE',
  // GCC refuses what is made an error here. withGccErrors decides about narrowing.
  '-Wreturn-type -Werror=return-mismatch',
  '-Werror=address-of-temporary -Wc++11-narrowing -Wno-error=c++11-narrowing',
  // Together these let `try` compile. Nothing can be caught.
  '-fexceptions -fignore-exceptions',
  '-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST',
  ...words('RANDOM_SHUFFLE BINDERS UNARY_BINARY_FUNCTION AUTO_PTR').map(
    (feature) => `-D_LIBCPP_ENABLE_CXX17_REMOVED_${feature}`,
  ),
].flatMap(words);

/** C++11 allows these, and GCC's C++17 does not. */
const CPP17_FLAGS = words('-Werror=dynamic-exception-spec -Werror=increment-bool');

const LINK_FLAGS = [
  `-Wl,--stack-first,-z,stack-size=${STACK_BYTES},--export=__stack_pointer`,
  '-Wl,--disable-verify,-O0',
  '-Wl,--wrap=sbrk,--wrap=abort,--wrap=pthread_create,--allow-undefined-file=imports',
  // The linker accepts a program with no main, so it is asked to say where it finds one.
  '-Wl,--trace-symbol=main,--trace-symbol=__main_argc_argv',
  '-lwasi-emulated-process-clocks -lwasi-emulated-signal -lwasi-emulated-mman',
  '-lwasi-emulated-getpid -lc-printscan-long-double',
].flatMap(words);

/** The functions that hooks.ts supplies to a compiled program. */
export const IMPORTS = [
  '__wrap_sbrk',
  '__wrap_abort',
  '__wrap_pthread_create',
  '__ubsan_handle_out_of_bounds',
  '__ubsan_handle_divrem_overflow',
  '__ubsan_handle_type_mismatch_v1',
  '__ubsan_handle_missing_return',
  '__ubsan_handle_shift_out_of_bounds',
  '__library_check_failed',
  '__cxa_allocate_exception',
  '__cxa_throw',
  '__cxa_rethrow',
  'system',
] as const;

export const FILES: Tree = {
  imports: IMPORTS.join('\n'),
  unchecked: 'src:/usr/*',
  include: {
    __assertion_handler: assertionHandler,
    'prelude.h': prelude,
    bitset,
    bits: { 'stdc++.h': includeLines(COMMON_HEADERS), 'extc++.h': gnuContainers },
    ext: {
      rope: includeLines(['bits/extc++.h']),
      pb_ds: Object.fromEntries(
        words('assoc_container tree_policy hash_policy').map((name) => [
          `${name}.hpp`,
          includeLines(['bits/extc++.h']),
        ]),
      ),
    },
    sys: { 'resource.h': resource },
  },
};

export function compiler(dialect: Dialect): string[] {
  if (dialect === 'c') return ['clang', ...COMPILE_FLAGS, ...C_FLAGS];
  const modern = dialect === 'c++17' ? CPP17_FLAGS : [];
  return ['clang++', `-std=${dialect}`, ...COMPILE_FLAGS, ...CPP_FLAGS, ...modern];
}

export function command(file: string, { dialect, text, headers }: CompilerInput): Command {
  const forced = dialect === 'c' ? headers : ['prelude.h', ...headers];
  return {
    args: [
      ...compiler(dialect),
      ...forced.flatMap((header) => ['-include', header]),
      ...['-x', dialect === 'c' ? 'c' : 'c++', file],
      ...LINK_FLAGS,
    ],
    files: { ...FILES, [file]: text },
  };
}
