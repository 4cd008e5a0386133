find_package(nlohmann_json REQUIRED)

# By pattern, so that a new game's folder needs no entry here.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_library(boardlog_engine STATIC ${sources})
boardlog_compile_in_units(boardlog_engine games logs query repair)
add_library(boardlog::engine ALIAS boardlog_engine)
set_target_properties(boardlog_engine PROPERTIES EXPORT_NAME engine)
target_compile_features(boardlog_engine PUBLIC cxx_std_20)
target_include_directories(boardlog_engine PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>
                           $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}/boardlog>)
target_link_libraries(boardlog_engine PUBLIC tl::expected
                      PRIVATE fmt::fmt PkgConfig::utf8proc $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)
