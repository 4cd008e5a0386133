# The program's part of `cmake --install`, and the Debian package that `cpack` makes of it all.
install(TARGETS boardlog)
if(TARGET boardlog_sql)
  install(TARGETS boardlog_sql DESTINATION ${CMAKE_INSTALL_LIBDIR})
endif()
install(FILES "${PROJECT_BINARY_DIR}/boardlog.1" DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES "${PROJECT_BINARY_DIR}/boardlog.bash" RENAME boardlog
        DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)
install(FILES "${PROJECT_BINARY_DIR}/boardlog.zsh" RENAME _boardlog
        DESTINATION ${CMAKE_INSTALL_DATADIR}/zsh/vendor-completions)
install(FILES README.md CHANGELOG.md DESTINATION ${CMAKE_INSTALL_DOCDIR})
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
