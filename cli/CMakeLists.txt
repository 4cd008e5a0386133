find_package(CLI11 REQUIRED)
find_package(nlohmann_json REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp commands/*.cpp)
list(FILTER sources EXCLUDE REGEX "/main.cpp$")
add_library(boardlog_commands STATIC ${sources})
target_compile_definitions(boardlog_commands PUBLIC BOARDLOG_VERSION="${PROJECT_VERSION}")
target_link_libraries(boardlog_commands PUBLIC boardlog_storage fmt::fmt
                      PRIVATE CLI11::CLI11 nlohmann_json::nlohmann_json)

add_executable(boardlog main.cpp)
target_link_libraries(boardlog PRIVATE boardlog_commands)
if(BOARDLOG_QUICK_START AND NOT BOARDLOG_SANITIZE)
  include(../cmake/QuickStart.cmake)
  boardlog_link_for_quick_start(boardlog)
endif()

file(GLOB manual_sources CONFIGURE_DEPENDS manual/*.cpp)
add_executable(boardlog_manual_writer ${manual_sources})
target_link_libraries(boardlog_manual_writer PRIVATE boardlog_commands)
set(manual_files boardlog.1 boardlog.bash boardlog.zsh)
list(TRANSFORM manual_files PREPEND "${PROJECT_BINARY_DIR}/")
add_custom_command(OUTPUT ${manual_files} COMMAND boardlog_manual_writer "${PROJECT_BINARY_DIR}"
                   DEPENDS boardlog_manual_writer)
add_custom_target(boardlog_manual ALL DEPENDS ${manual_files})
