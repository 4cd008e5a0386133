# Everything that the libraries link. The installed package reads this file too.
find_package(Threads REQUIRED)
find_package(fmt REQUIRED)
find_package(tl-expected REQUIRED)
find_package(SQLite3 3.38 REQUIRED) # The first that always has the JSON functions, which the views use.
find_package(SQLiteCpp REQUIRED)
find_package(Boost REQUIRED COMPONENTS serialization)
find_package(ZLIB REQUIRED)
find_package(LibArchive REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(utf8proc REQUIRED IMPORTED_TARGET libutf8proc)
