find_package(GTest REQUIRED)
find_package(nlohmann_json REQUIRED)
include(GoogleTest)

foreach(example record_game count_variations)
  add_executable(${example} ../examples/${example}.cpp)
  target_link_libraries(${example} PRIVATE boardlog::storage)
endforeach()

file(GLOB_RECURSE sources CONFIGURE_DEPENDS support/*.cpp engine/*.cpp storage/*.cpp cli/*.cpp fuzz/*.cpp)
add_executable(boardlog_tests ${sources})
boardlog_compile_in_units(boardlog_tests engine storage)
target_link_libraries(boardlog_tests PRIVATE boardlog_views GTest::gmock_main SQLiteCpp fmt::fmt
                      nlohmann_json::nlohmann_json)
target_compile_definitions(boardlog_tests PRIVATE BOARDLOG_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
                           BOARDLOG_BINARY_DIR="${PROJECT_BINARY_DIR}")
# Optimising test code takes far longer than running it.
target_compile_options(boardlog_tests PRIVATE -O0)
add_dependencies(boardlog_tests boardlog record_game count_variations)
# Shorter counts and smaller archives run the same code, which is all that a sanitizer looks at.
if(BOARDLOG_SANITIZE)
  set(filter TEST_FILTER -Chess.PathCountSixMovesDeep:GoGames.AnArchiveAgrees*)
endif()
gtest_discover_tests(boardlog_tests ${filter} DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60 NO_PRETTY_VALUES
                     PROPERTIES TIMEOUT 600)
add_subdirectory(released)

# Each file of Python tests is a test of its own, and starts early, so that the cores share the work.
function(boardlog_add_python_tests suite folder)
  file(GLOB files CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}/${folder}" ${folder}/test_*.py)
  foreach(file IN LISTS files)
    cmake_path(GET file STEM name)
    add_test(NAME ${suite}.${name} COMMAND /usr/bin/python3 -B ${ARGN} -p ${file})
    set_tests_properties(${suite}.${name} PROPERTIES COST 100 TIMEOUT 900 SKIP_RETURN_CODE 77 ENVIRONMENT
                         "PYTHONPATH=${CMAKE_CURRENT_SOURCE_DIR}/web;BOARDLOG_PROGRAM=${PROJECT_BINARY_DIR}/boardlog")
  endforeach()
endfunction()

boardlog_add_python_tests(Serve.Api serve -m unittest discover -s "${CMAKE_CURRENT_SOURCE_DIR}/serve")

# The rest test the pages and the sources, and the extension, whose hosts have no sanitizer.
if(BOARDLOG_SANITIZE)
  return()
endif()
boardlog_add_python_tests(Sql sql -m unittest discover -s "${CMAKE_CURRENT_SOURCE_DIR}/sql")
boardlog_add_python_tests(Serve.Pages web "${CMAKE_CURRENT_SOURCE_DIR}/web/run.py" $<TARGET_FILE:boardlog>)
add_test(NAME Layers.NoFoldersIncludeEachOther COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/layers_test.sh")
add_test(NAME Web.Logic COMMAND npm test WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}/cli/web")
add_test(NAME Web.GeneratedTypesAreCurrent COMMAND node tools/generate.js $<TARGET_FILE:boardlog> --check
         WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}/cli/web")
