file(GLOB sources CONFIGURE_DEPENDS *.cpp)
foreach(shared books log_input parameter positions)
  list(APPEND sources ../operations/${shared}.cpp)
endforeach()
add_library(boardlog_sql MODULE ${sources})
boardlog_compile_in_units(boardlog_sql)
set_target_properties(boardlog_sql PROPERTIES PREFIX "" LIBRARY_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}"
                      CXX_VISIBILITY_PRESET hidden)
target_compile_definitions(boardlog_sql PRIVATE BOARDLOG_VERSION="${PROJECT_VERSION}" "${usual_book}")
target_compile_options(boardlog_sql PRIVATE $<$<CONFIG:Release>:-O1>)

# It is linked without SQLite, so a call that would not go to its host's copy fails here.
target_link_libraries(boardlog_sql PRIVATE $<TARGET_FILE:boardlog_views> $<TARGET_FILE:boardlog_system>
                      $<TARGET_FILE:boardlog_storage> boardlog_engine fmt::fmt Boost::serialization
                      LibArchive::LibArchive ZLIB::ZLIB)
target_link_options(boardlog_sql PRIVATE LINKER:--gc-sections,--no-undefined,--exclude-libs=ALL,-z,nodelete)
add_dependencies(boardlog_sql boardlog_views)
