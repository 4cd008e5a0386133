# What `cmake --install` gives to find_package.
include(CMakePackageConfigHelpers)

# The public headers, and those that they include. docs/library.md says which are promised.
file(GLOB headers RELATIVE "${PROJECT_SOURCE_DIR}" engine/*.hpp engine/core/*.hpp engine/model/*.hpp
     engine/games/*.hpp engine/games/*/*.hpp engine/logs/*.hpp engine/query/*.hpp engine/review/*.hpp
     storage/*.hpp storage/model/*.hpp)
list(REMOVE_ITEM headers engine/core/hash.hpp)
foreach(header IN LISTS headers ITEMS engine/drawing/svg.hpp engine/logs/stream/text_window.hpp engine/logs/stream/encoding.hpp
        engine/logs/written/written_game.hpp engine/logs/written/kind_guesser.hpp
        engine/logs/written/piece_letters.hpp engine/text/ascii.hpp engine/text/dates.hpp engine/text/unicode.hpp)
  cmake_path(GET header PARENT_PATH folder)
  install(FILES ${header} DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/boardlog/${folder})
endforeach()

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/boardlog)
install(TARGETS boardlog_engine boardlog_storage EXPORT boardlogTargets)
install(EXPORT boardlogTargets NAMESPACE boardlog:: DESTINATION ${package_folder})
write_basic_package_version_file(boardlogConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(FILES cmake/boardlogConfig.cmake cmake/Dependencies.cmake
              "${PROJECT_BINARY_DIR}/boardlogConfigVersion.cmake" DESTINATION ${package_folder})
