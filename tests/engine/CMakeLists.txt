option(FUZZ "Build the libFuzzer target, with clang, in place of the tests." OFF)

set(SANITIZE -fsanitize=address,undefined -fno-sanitize-recover=all)
add_compile_options(-O1 -g -Werror ${SANITIZE} $<$<BOOL:${FUZZ}>:-fsanitize=fuzzer-no-link>)
add_link_options(${SANITIZE})
include_directories(${ENGINE_DIR})

# The tests bring their own heap.
set(HEAP ${ENGINE_DIR}/util/heap.c)
list(REMOVE_ITEM ENGINE ${HEAP})
add_library(core OBJECT ${ENGINE})

if(FUZZ)
  add_executable(fuzz fuzz.c ${HEAP})
  target_link_libraries(fuzz core)
  target_link_options(fuzz PRIVATE -fsanitize=fuzzer)
else()
  find_package(Threads REQUIRED)
  file(GLOB TESTS CONFIGURE_DEPENDS test_*.c)
  add_executable(tests main.c support.c fuzz.c ${TESTS})
  target_link_libraries(tests core cmocka Threads::Threads)
  target_compile_definitions(tests PRIVATE CORPUS="${PROJECT_SOURCE_DIR}/tests/cases")
endif()
