find_package(SQLite3 3.38 REQUIRED)
find_package(ZLIB REQUIRED)
pkg_check_modules(ZSTD REQUIRED IMPORTED_TARGET libzstd)

baize_library(journal PUBLIC baize_core PRIVATE PkgConfig::ZSTD SQLite::SQLite3 ZLIB::ZLIB)
