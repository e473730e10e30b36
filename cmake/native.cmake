# The static library, its CMake package, and mtt-solve.
include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release)
endif()

add_library(maze_tac_toe STATIC ${ENGINE})
add_library(maze_tac_toe::maze_tac_toe ALIAS maze_tac_toe)
set_target_properties(maze_tac_toe PROPERTIES PUBLIC_HEADER ${PUBLIC_HEADER}
                                              POSITION_INDEPENDENT_CODE ON)
target_include_directories(maze_tac_toe PUBLIC $<BUILD_INTERFACE:${ENGINE_DIR}>
                                               $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)

# A static library shows its inner names to the linker, where they could clash with a program's own.
file(GLOB_RECURSE INNER_HEADERS CONFIGURE_DEPENDS ${ENGINE_DIR}/*.h)
list(REMOVE_ITEM INNER_HEADERS ${PUBLIC_HEADER})
declared_names(INNER_NAMES ${INNER_HEADERS})
list(TRANSFORM INNER_NAMES REPLACE "^.+$" "\\0=mtt_inner_\\0")
target_compile_definitions(maze_tac_toe PRIVATE ${INNER_NAMES})

add_executable(mtt-solve ${ENGINE_DIR}/hosts/main.c)
target_link_libraries(mtt-solve PRIVATE maze_tac_toe)

set(PACKAGE_DIR ${CMAKE_INSTALL_LIBDIR}/cmake/maze_tac_toe)
set(VERSION_FILE ${PROJECT_BINARY_DIR}/maze_tac_toe-config-version.cmake)
write_basic_package_version_file(${VERSION_FILE} COMPATIBILITY SameMajorVersion)
install(TARGETS maze_tac_toe EXPORT package)
install(TARGETS mtt-solve)
install(EXPORT package NAMESPACE maze_tac_toe:: FILE maze_tac_toe-config.cmake
        DESTINATION ${PACKAGE_DIR})
install(FILES ${VERSION_FILE} DESTINATION ${PACKAGE_DIR})

# The benchmark's yardstick, which is built only when asked for.
file(GLOB YARDSTICK scripts/bench/*.c)
if(YARDSTICK)
  add_executable(plain-search EXCLUDE_FROM_ALL ${YARDSTICK})
endif()
