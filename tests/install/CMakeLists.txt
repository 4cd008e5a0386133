# A project of someone else's. With BOARDLOG_GIT it fetches the library, and otherwise finds it installed.
cmake_minimum_required(VERSION 3.22)
project(consumer LANGUAGES CXX)

if(BOARDLOG_GIT)
  include(FetchContent)
  FetchContent_Declare(boardlog GIT_REPOSITORY "${BOARDLOG_GIT}" GIT_TAG "${BOARDLOG_COMMIT}")
  FetchContent_MakeAvailable(boardlog)
else()
  find_package(boardlog 1.0 REQUIRED)
  # Each installed header must find all that it includes.
  get_target_property(folder boardlog::engine INTERFACE_INCLUDE_DIRECTORIES)
  file(GLOB_RECURSE headers RELATIVE "${folder}" "${folder}/*.hpp")
  list(TRANSFORM headers REPLACE "(.+)" "#include \"\\1\"\n")
  set(all_headers "${CMAKE_CURRENT_BINARY_DIR}/all_headers.cpp")
  file(WRITE "${all_headers}" ${headers})
endif()

add_executable(record_game ../../examples/record_game.cpp ${all_headers})
target_link_libraries(record_game PRIVATE boardlog::storage)
