# engine.wasm: a standalone module, which needs no JavaScript glue.

option(SIMD "Use WebAssembly SIMD. The benchmark turns it off to measure the gain." ON)
set(WASM_FLAGS -O3 -mbulk-memory $<$<BOOL:${SIMD}>:-msimd128>)
add_compile_options(${WASM_FLAGS} -Werror)
add_link_options(${WASM_FLAGS} --no-entry -sSTANDALONE_WASM -sALLOW_MEMORY_GROWTH
                 -sMALLOC=emmalloc -sTOTAL_STACK=262144 -sINITIAL_MEMORY=1048576)
set(CMAKE_EXECUTABLE_SUFFIX .wasm)

# Only these are worth their size at -O3. Each is named as a source, so a missing one is an error.
set(HOT board.c maze.c read/exact.c solve/flood.c solve/reach.c solve/saved.c solve/spread.c
        solve/sweep.c solve/tiles.c textbook/discovery.c textbook/search.c walk/shortest.c)
list(TRANSFORM HOT PREPEND ${ENGINE_DIR}/)
set(COLD ${ENGINE} ${ENGINE_DIR}/hosts/wasm.c)
list(REMOVE_ITEM COLD ${HOT})
set_source_files_properties(${COLD} PROPERTIES COMPILE_OPTIONS -Os)
add_executable(engine ${HOT} ${COLD})
target_include_directories(engine PRIVATE ${ENGINE_DIR})

# JavaScript calls the public functions, but has its own strings and its own wording.
declared_names(EXPORTS ${PUBLIC_HEADER})
list(FILTER EXPORTS EXCLUDE REGEX "_text$")
list(TRANSFORM EXPORTS PREPEND -Wl,--export=)
target_link_options(engine PRIVATE ${EXPORTS})

add_executable(yardsticks EXCLUDE_FROM_ALL scripts/bench/yardsticks.c)
