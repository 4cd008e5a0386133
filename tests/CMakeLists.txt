find_package(GTest REQUIRED)
find_package(nlohmann_json REQUIRED)
include(GoogleTest)

add_executable(record_game ../examples/record_game.cpp)
target_link_libraries(record_game PRIVATE boardlog::storage)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS support/*.cpp engine/*.cpp storage/*.cpp cli/*.cpp)
add_executable(boardlog_tests ${sources} fuzz/properties.cpp)
target_link_libraries(boardlog_tests PRIVATE boardlog_storage GTest::gmock_main SQLiteCpp fmt::fmt
                      nlohmann_json::nlohmann_json)
target_compile_definitions(boardlog_tests PRIVATE BOARDLOG_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
                           BOARDLOG_BINARY_DIR="${PROJECT_BINARY_DIR}")
# Optimising test code takes far longer than running it.
target_compile_options(boardlog_tests PRIVATE -O0)
add_dependencies(boardlog_tests boardlog record_game)
gtest_discover_tests(boardlog_tests DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60 NO_PRETTY_VALUES
                     PROPERTIES TIMEOUT 600)

add_subdirectory(released)
