find_package(CLI11 REQUIRED)
find_package(nlohmann_json REQUIRED)
pkg_check_modules(zstd REQUIRED IMPORTED_TARGET libzstd)
pkg_check_modules(nettle REQUIRED IMPORTED_TARGET nettle)

# Files, sockets and child processes. Only this unit reads the headers of Asio, Beast and Process.
file(GLOB sources CONFIGURE_DEPENDS system/*.cpp http/*.cpp)
add_library(boardlog_system STATIC ${sources})
boardlog_compile_in_units(boardlog_system)
target_compile_definitions(boardlog_system PRIVATE BOOST_BEAST_USE_STD_STRING_VIEW BOOST_PROCESS_USE_STD_FS
                           BOOST_POSIX_HAS_VFORK=1)
target_link_libraries(boardlog_system PUBLIC boardlog_storage fmt::fmt PkgConfig::zstd PRIVATE Boost::headers)

# The operations, with all that they need to print and write. Tests and both front ends link them.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS views/*.cpp formats/*.cpp)
add_library(boardlog_views STATIC ${sources})
boardlog_compile_in_units(boardlog_views)
target_compile_definitions(boardlog_views PUBLIC BOARDLOG_VERSION="${PROJECT_VERSION}")
target_link_libraries(boardlog_views PUBLIC boardlog_system nlohmann_json::nlohmann_json)
include(../cmake/Web.cmake)
boardlog_embed_web(boardlog_views)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS operations/*.cpp terminal/*.cpp serve/*.cpp)
add_library(boardlog_commands STATIC ${sources})
boardlog_compile_in_units(boardlog_commands operations)
set(BOARDLOG_USUAL_BOOK /usr/share/pgn-extract/eco.pgn CACHE FILEPATH "The book of openings, where none is named")
set(usual_book BOARDLOG_USUAL_BOOK="${BOARDLOG_USUAL_BOOK}")
target_compile_definitions(boardlog_commands PRIVATE "${usual_book}")
target_link_libraries(boardlog_commands PUBLIC boardlog_views PRIVATE CLI11::CLI11 PkgConfig::nettle)

# These two stay alone: so that work on the pages compiles nothing else, and so that the list does
# not name an operation's declaration before its own file has given it.
set_source_files_properties(formats/web_files.cpp operations/catalogue.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
# No inner loop is in the commands, so more optimisation would only cost build time.
target_compile_options(boardlog_system PRIVATE $<$<CONFIG:Release>:-O1>)
target_compile_options(boardlog_views PRIVATE $<$<CONFIG:Release>:-O2>)
target_compile_options(boardlog_commands PRIVATE $<$<CONFIG:Release>:-O1>)

add_executable(boardlog main.cpp)
target_link_libraries(boardlog PRIVATE boardlog_commands)
if(BOARDLOG_QUICK_START AND NOT BOARDLOG_SANITIZE)
  include(../cmake/QuickStart.cmake)
  boardlog_link_for_quick_start(boardlog)
endif()

# Its hosts would lack a sanitizer's runtime.
if(NOT BOARDLOG_SANITIZE)
  add_subdirectory(sql)
endif()

file(GLOB manual_sources CONFIGURE_DEPENDS manual/*.cpp)
add_executable(boardlog_manual_writer ${manual_sources})
boardlog_compile_in_units(boardlog_manual_writer)
target_link_libraries(boardlog_manual_writer PRIVATE boardlog_commands)
set(manual_files boardlog.1 boardlog.bash boardlog.zsh)
list(TRANSFORM manual_files PREPEND "${PROJECT_BINARY_DIR}/")
add_custom_command(OUTPUT ${manual_files} COMMAND boardlog_manual_writer "${PROJECT_BINARY_DIR}"
                   DEPENDS boardlog_manual_writer)
add_custom_target(boardlog_manual ALL DEPENDS ${manual_files})
