# A project of its own, so that boardlog builds without Arrow. scripts/parquet builds it.
cmake_minimum_required(VERSION 3.22)
project(boardlog-parquet LANGUAGES CXX)

option(BOARDLOG_WERROR "Treat warnings as errors" OFF)
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_INSTALL_RPATH_USE_LINK_PATH ON)
find_package(Parquet REQUIRED)

add_executable(boardlog-parquet main.cpp batch_builder.cpp)
set_target_properties(boardlog-parquet PROPERTIES UNITY_BUILD ON UNITY_BUILD_CODE_BEFORE_INCLUDE
                      "// NOLINTNEXTLINE(bugprone-suspicious-include)")
target_include_directories(boardlog-parquet PRIVATE ../..)
target_compile_options(boardlog-parquet PRIVATE -Wall -Wextra -Wpedantic -Wconversion -Wshadow
                       $<$<BOOL:${BOARDLOG_WERROR}>:-Werror>)
target_link_libraries(boardlog-parquet PRIVATE Parquet::parquet_shared)
# Arrow from conda-forge needs the C++ runtime that lies beside it, which may be the newer.
get_target_property(library Parquet::parquet_shared LOCATION)
cmake_path(GET library PARENT_PATH libraries)
target_link_directories(boardlog-parquet PRIVATE "${libraries}")
install(TARGETS boardlog-parquet)
