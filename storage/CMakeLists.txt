file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_library(boardlog_storage STATIC ${sources})
boardlog_compile_in_units(boardlog_storage "db|events|model|projections")
# In a unit, an optimiser would guess that each connection is of our own kind, and inline its calls
# to SQLite. The extension must have none of those.
set_source_files_properties(db/database_file.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
add_library(boardlog::storage ALIAS boardlog_storage)
set_target_properties(boardlog_storage PROPERTIES EXPORT_NAME storage)
target_link_libraries(boardlog_storage PUBLIC boardlog_engine
                      PRIVATE SQLiteCpp SQLite::SQLite3 Boost::serialization LibArchive::LibArchive
                              ZLIB::ZLIB fmt::fmt Threads::Threads)

file(GLOB migrations CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/migrations/*.sql")
boardlog_embed(boardlog_storage migrations.inc ${migrations})
