# `cmake --install`, and the Debian package that `cpack` makes of it.
include(CMakePackageConfigHelpers)

install(TARGETS boardlog)
install(FILES "${PROJECT_BINARY_DIR}/boardlog.1" DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES "${PROJECT_BINARY_DIR}/boardlog.bash" RENAME boardlog
        DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)
install(FILES "${PROJECT_BINARY_DIR}/boardlog.zsh" RENAME _boardlog
        DESTINATION ${CMAKE_INSTALL_DATADIR}/zsh/vendor-completions)
install(FILES README.md DESTINATION ${CMAKE_INSTALL_DOCDIR})
install(FILES LICENSE RENAME copyright DESTINATION ${CMAKE_INSTALL_DOCDIR})
install(DIRECTORY docs examples DESTINATION ${CMAKE_INSTALL_DOCDIR})

# The program holds code of these libraries, so their licences go with it.
get_property(static_packages TARGET boardlog PROPERTY BOARDLOG_STATIC_PACKAGES)
foreach(package IN LISTS static_packages ITEMS libsqlitecpp-dev libcli11-dev libfmt-dev
        nlohmann-json3-dev libxxhash-dev libexpected-dev)
  file(REAL_PATH /usr/share/doc/${package}/copyright licence)
  if(EXISTS "${licence}")
    install(FILES "${licence}" RENAME ${package} DESTINATION ${CMAKE_INSTALL_DOCDIR}/licences)
  else()
    message(WARNING "The licence of ${package} was not found; add it before you pass the program on.")
  endif()
endforeach()
install(FILES "${PROJECT_BINARY_DIR}/cli/web/licences" RENAME npm-packages
        DESTINATION ${CMAKE_INSTALL_DOCDIR}/licences)

# The public headers, and those that they include. docs/library.md says which are promised.
file(GLOB headers RELATIVE "${PROJECT_SOURCE_DIR}" engine/*.hpp engine/core/*.hpp engine/model/*.hpp
     engine/games/*.hpp engine/games/*/*.hpp engine/logs/*.hpp engine/query/*.hpp storage/*.hpp
     storage/model/*.hpp)
list(REMOVE_ITEM headers engine/core/hash.hpp)
foreach(header IN LISTS headers ITEMS engine/drawing/svg.hpp engine/logs/stream/text_window.hpp engine/logs/stream/encoding.hpp
        engine/logs/written/written_game.hpp engine/logs/written/kind_guesser.hpp
        engine/logs/written/piece_letters.hpp engine/text/dates.hpp engine/text/unicode.hpp)
  cmake_path(GET header PARENT_PATH folder)
  install(FILES ${header} DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/boardlog/${folder})
endforeach()

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/boardlog)
install(TARGETS boardlog_engine boardlog_storage EXPORT boardlogTargets)
install(EXPORT boardlogTargets NAMESPACE boardlog:: DESTINATION ${package_folder})
write_basic_package_version_file(boardlogConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(FILES cmake/boardlogConfig.cmake cmake/Dependencies.cmake
              "${PROJECT_BINARY_DIR}/boardlogConfigVersion.cmake" DESTINATION ${package_folder})

set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "The boardlog authors")
set(CPACK_PACKAGE_DESCRIPTION "Imports game logs into SQLite, shows the position at any move,
searches by position, and mends damaged records.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "pgn-extract, stockfish") # The first for its book of openings.
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# Only for building against the library.
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "pkg-config, libsqlite3-dev, libsqlitecpp-dev, \
libboost-serialization-dev, libfmt-dev, libexpected-dev, libutf8proc-dev, libarchive-dev, zlib1g-dev")
include(CPack)
