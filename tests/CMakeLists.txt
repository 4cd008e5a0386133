find_package(GTest REQUIRED)
find_package(nlohmann_json REQUIRED)
include(GoogleTest)

foreach(example record_game count_variations)
  add_executable(${example} ../examples/${example}.cpp)
  target_link_libraries(${example} PRIVATE boardlog::storage)
endforeach()

file(GLOB_RECURSE sources CONFIGURE_DEPENDS support/*.cpp engine/*.cpp storage/*.cpp cli/*.cpp)
add_executable(boardlog_tests ${sources} fuzz/properties.cpp)
boardlog_compile_in_units(boardlog_tests engine storage)
target_link_libraries(boardlog_tests PRIVATE boardlog_views GTest::gmock_main SQLiteCpp fmt::fmt
                      nlohmann_json::nlohmann_json)
target_compile_definitions(boardlog_tests PRIVATE BOARDLOG_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
                           BOARDLOG_BINARY_DIR="${PROJECT_BINARY_DIR}")
# Optimising test code takes far longer than running it.
target_compile_options(boardlog_tests PRIVATE -O0)
add_dependencies(boardlog_tests boardlog record_game count_variations)
gtest_discover_tests(boardlog_tests DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60 NO_PRETTY_VALUES
                     PROPERTIES TIMEOUT 600)

add_test(NAME Layers.NoFoldersIncludeEachOther COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/layers_test.sh")
add_test(NAME Serve.Api COMMAND /usr/bin/python3 -B -m unittest discover -s "${CMAKE_CURRENT_SOURCE_DIR}/serve")
add_test(NAME Serve.Pages COMMAND /usr/bin/python3 -B "${CMAKE_CURRENT_SOURCE_DIR}/web/run.py" $<TARGET_FILE:boardlog>)
set_tests_properties(Serve.Api Serve.Pages PROPERTIES TIMEOUT 900 SKIP_RETURN_CODE 77 ENVIRONMENT
                     "PYTHONPATH=${CMAKE_CURRENT_SOURCE_DIR}/web;BOARDLOG_PROGRAM=${PROJECT_BINARY_DIR}/boardlog")
add_test(NAME Web.Logic COMMAND npm test WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}/cli/web")
add_test(NAME Web.GeneratedTypesAreCurrent COMMAND node tools/generate.js $<TARGET_FILE:boardlog> --check
         WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}/cli/web")
add_subdirectory(released)
