find_package(CLI11 REQUIRED)
find_package(nlohmann_json REQUIRED)
pkg_check_modules(zstd REQUIRED IMPORTED_TARGET libzstd)
pkg_check_modules(nettle REQUIRED IMPORTED_TARGET nettle)

# No inner loop is here, so the last level of optimisation would only cost build time.
add_compile_options($<$<CONFIG:Release>:-O2>)

# The use cases, which tests and every front end link.
file(GLOB sources CONFIGURE_DEPENDS app/*.cpp)
add_library(boardlog_app STATIC ${sources})
boardlog_compile_by_folder(boardlog_app)
set(BOARDLOG_USUAL_BOOK /usr/share/pgn-extract/eco.pgn CACHE FILEPATH "The book of openings, where none is named")
target_compile_definitions(boardlog_app PRIVATE BOARDLOG_USUAL_BOOK="${BOARDLOG_USUAL_BOOK}"
                           PUBLIC BOARDLOG_VERSION="${PROJECT_VERSION}")
target_link_libraries(boardlog_app PUBLIC boardlog_storage fmt::fmt nlohmann_json::nlohmann_json
                      PRIVATE PkgConfig::zstd)
include(../cmake/Web.cmake)
boardlog_embed_web(boardlog_app)
# Alone, so that work on the pages compiles nothing else.
set_source_files_properties(app/web_files.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

file(GLOB sources CONFIGURE_DEPENDS args/*.cpp commands/*.cpp http/*.cpp serve/*.cpp terminal/*.cpp)
add_library(boardlog_commands STATIC ${sources})
boardlog_compile_by_folder(boardlog_commands)
boardlog_precompile_headers(boardlog_commands <nlohmann/json.hpp>)
target_link_libraries(boardlog_commands PUBLIC boardlog_app PRIVATE CLI11::CLI11 PkgConfig::nettle)
target_compile_definitions(boardlog_commands PRIVATE BOOST_BEAST_USE_STD_STRING_VIEW)
boardlog_embed(boardlog_commands openapi.inc "${CMAKE_CURRENT_SOURCE_DIR}/serve/openapi.json")

add_executable(boardlog main.cpp)
target_link_libraries(boardlog PRIVATE boardlog_commands)
if(BOARDLOG_QUICK_START AND NOT BOARDLOG_SANITIZE)
  include(../cmake/QuickStart.cmake)
  boardlog_link_for_quick_start(boardlog)
endif()

file(GLOB manual_sources CONFIGURE_DEPENDS manual/*.cpp)
add_executable(boardlog_manual_writer ${manual_sources})
boardlog_compile_by_folder(boardlog_manual_writer)
target_link_libraries(boardlog_manual_writer PRIVATE boardlog_commands)
set(manual_files boardlog.1 boardlog.bash boardlog.zsh)
list(TRANSFORM manual_files PREPEND "${PROJECT_BINARY_DIR}/")
add_custom_command(OUTPUT ${manual_files} COMMAND boardlog_manual_writer "${PROJECT_BINARY_DIR}"
                   DEPENDS boardlog_manual_writer)
add_custom_target(boardlog_manual ALL DEPENDS ${manual_files})
