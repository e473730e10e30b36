option(FUZZ "Build the libFuzzer target, with clang, in place of the tests." OFF)

set(SANITIZE -fsanitize=address,undefined -fno-sanitize-recover=all)
add_compile_options(-O1 -g ${SANITIZE} $<$<BOOL:${FUZZ}>:-fsanitize=fuzzer-no-link>)
add_link_options(${SANITIZE})
set(HEAP ${PROJECT_SOURCE_DIR}/src/engine/util/heap.c)
add_library(core OBJECT ${ENGINE})

if(FUZZ)
  add_executable(fuzz fuzz.c ${HEAP})
  target_link_libraries(fuzz core)
  target_link_options(fuzz PRIVATE -fsanitize=fuzzer)
else()
  file(GLOB TESTS CONFIGURE_DEPENDS test_*.c)
  add_executable(tests main.c support.c fuzz.c ${TESTS})
  target_link_libraries(tests core cmocka)
  target_compile_definitions(tests PRIVATE CORPUS="${PROJECT_SOURCE_DIR}/tests/cases")
  # Never linked: these only need compile commands, for clang-tidy.
  add_library(linted OBJECT EXCLUDE_FROM_ALL ${HEAP} ${PROJECT_SOURCE_DIR}/src/engine/hosts/wasm.c
              ${PROJECT_SOURCE_DIR}/scripts/bench/yardsticks.c ${PROJECT_SOURCE_DIR}/tests/programs/student.c)
endif()
