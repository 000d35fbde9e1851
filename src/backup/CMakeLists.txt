pkg_check_modules(ARCHIVE REQUIRED IMPORTED_TARGET libarchive)
pkg_check_modules(GLIB REQUIRED IMPORTED_TARGET glib-2.0)

baize_library(backup PUBLIC baize_config baize_core PRIVATE baize_journal PkgConfig::ARCHIVE PkgConfig::GLIB)
target_compile_definitions(baize_backup PRIVATE BAIZE_MAJOR=${PROJECT_VERSION_MAJOR} BAIZE_MINOR=${PROJECT_VERSION_MINOR})
baize_optimise_lightly(baize_backup)
