# With emcmake: engine.wasm. Natively: the C tests and the fuzzer, under sanitizers.
cmake_minimum_required(VERSION 3.16)
project(maze_tac_toe C)

set(CMAKE_C_STANDARD 11)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
# -Wpsabi is about passing wide vectors between libraries, and ours stay in one file.
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wvla -Werror -Wno-psabi)
include_directories(src/engine)

file(GLOB_RECURSE ENGINE CONFIGURE_DEPENDS src/engine/*.c)
# Each host brings its own heap and its own way in.
list(FILTER ENGINE EXCLUDE REGEX "/(heap|wasm)\\.c$")

if(EMSCRIPTEN)
  option(SIMD "Use WebAssembly SIMD. The benchmark turns it off to measure the gain." ON)
  set(WASM_FLAGS -O3 -mbulk-memory $<$<BOOL:${SIMD}>:-msimd128>)
  # Loops that gain from unrolling ask for it. The rest would only grow the download.
  add_compile_options(${WASM_FLAGS} -fno-unroll-loops)
  # A standalone module needs no JavaScript glue.
  add_link_options(${WASM_FLAGS} --no-entry -sSTANDALONE_WASM -sALLOW_MEMORY_GROWTH
                   -sMALLOC=emmalloc -sTOTAL_STACK=262144 -sINITIAL_MEMORY=1048576)
  set(CMAKE_EXECUTABLE_SUFFIX .wasm)

  add_executable(engine ${ENGINE} src/engine/util/heap.c src/engine/hosts/wasm.c)
  # Only the solver and the textbook search are worth their size at -O3.
  set(COLD ${ENGINE} src/engine/hosts/wasm.c)
  list(FILTER COLD EXCLUDE REGEX "/(board|exact|tiles|flood|reach|saved|spread|sweep|shortest|search)\\.c$")
  set_source_files_properties(${COLD} PROPERTIES COMPILE_OPTIONS -Os)

  add_executable(yardsticks EXCLUDE_FROM_ALL scripts/bench/yardsticks.c)
else()
  add_subdirectory(tests/engine)
endif()
