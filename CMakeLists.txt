cmake_minimum_required(VERSION 3.22)
project(boardlog VERSION 1.2.0 LANGUAGES C CXX
        DESCRIPTION "An event-sourced replay engine and database for board games")

if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 12)
  message(FATAL_ERROR "boardlog needs GCC 12 or later, as in Debian 12 and Ubuntu 24.04")
endif()

option(BOARDLOG_LIBRARY_ONLY "Leave out the program, and so need no Node.js" OFF)
option(BOARDLOG_TESTS "Build the tests" OFF)
option(BOARDLOG_BENCHMARKS "Build the benchmarks" OFF)
option(BOARDLOG_FUZZERS "Build the libFuzzer target; needs Clang" OFF)
option(BOARDLOG_QUICK_START "Link the program with static libraries where there are any" ON)
option(BOARDLOG_UNITY "Compile many files as one unit" ON)
option(BOARDLOG_WERROR "Treat warnings as errors" OFF)
set(BOARDLOG_SANITIZE "" CACHE STRING "Sanitizers, such as address,undefined")

if(PROJECT_IS_TOP_LEVEL)
  if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "The kind of build" FORCE)
  endif()
  set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
  set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_EXTENSIONS OFF)
# The same objects go into the SQLite extension, which keeps only the functions that it calls.
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
add_compile_options(-fno-semantic-interposition -fvisibility-inlines-hidden -ffunction-sections -fdata-sections)

# Designated initializers leave out the members that keep their defaults.
add_compile_options(-Wall -Wextra -Wpedantic -Wconversion -Wshadow -Wno-missing-field-initializers
                    -Wno-overlength-strings $<$<BOOL:${BOARDLOG_WERROR}>:-Werror>)
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
  add_compile_options(-Wno-restrict) # GCC 12 sees overlaps in std::string that are not there.
endif()
if(BOARDLOG_SANITIZE)
  add_compile_options(-fsanitize=${BOARDLOG_SANITIZE} -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS)
  add_link_options(-fsanitize=${BOARDLOG_SANITIZE})
endif()
if(BOARDLOG_FUZZERS)
  add_compile_options(-fsanitize=fuzzer-no-link)
endif()

include(GNUInstallDirs)
include(cmake/Dependencies.cmake)
include(cmake/Embed.cmake)
include(cmake/Unity.cmake)

add_subdirectory(engine)
add_subdirectory(storage)
# A project that takes this one in through FetchContent builds only what it links.
if(NOT PROJECT_IS_TOP_LEVEL)
  add_subdirectory(cli EXCLUDE_FROM_ALL)
  return()
endif()

include(cmake/InstallLibrary.cmake)
if(BOARDLOG_LIBRARY_ONLY)
  return()
endif()

add_subdirectory(cli)
include(cmake/Install.cmake)
if(BOARDLOG_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
if(BOARDLOG_FUZZERS)
  add_subdirectory(tests/fuzz)
endif()
if(BOARDLOG_BENCHMARKS)
  add_subdirectory(bench)
endif()
