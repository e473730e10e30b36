# Natively: the library and mtt-solve. With emcmake: engine.wasm.
cmake_minimum_required(VERSION 3.16)
project(maze_tac_toe VERSION 1.0.0 LANGUAGES C)

option(MTT_TESTS "Build the C tests too, with cmocka and sanitizers." OFF)

set(CMAKE_C_STANDARD 11)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wvla)

set(ENGINE_DIR ${PROJECT_SOURCE_DIR}/src/engine)
set(PUBLIC_HEADER ${ENGINE_DIR}/maze_tac_toe.h)
file(GLOB_RECURSE ENGINE CONFIGURE_DEPENDS ${ENGINE_DIR}/*.c)
file(GLOB HOSTS ${ENGINE_DIR}/hosts/*.c)
list(REMOVE_ITEM ENGINE ${HOSTS})

# Sets `result` to the functions and tables that these headers declare for the linker.
function(declared_names result)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${ARGN})
  set(names "")
  foreach(header IN LISTS ARGN)
    file(READ ${header} text)
    string(REPLACE "[" "(" text "${text}") # a bracket would upset the list
    string(REGEX MATCHALL "\n[A-Za-z][A-Za-z0-9_ *]*[ *][A-Za-z0-9_]+\\(" lines "${text}")
    list(FILTER lines EXCLUDE REGEX "^\n(static|typedef|ALWAYS_INLINE) ")
    list(TRANSFORM lines REPLACE "^.*[ *]([A-Za-z0-9_]+)\\($" "\\1")
    list(APPEND names ${lines})
  endforeach()
  set(${result} ${names} PARENT_SCOPE)
endfunction()

if(EMSCRIPTEN)
  include(cmake/wasm.cmake)
else()
  include(cmake/native.cmake)
  if(MTT_TESTS)
    add_subdirectory(tests/engine)
  endif()
endif()
