pkg_check_modules(SDBUS REQUIRED IMPORTED_TARGET sdbus-c++)

baize_library(bluetooth PUBLIC baize_broadcast PRIVATE PkgConfig::SDBUS)
baize_optimise_lightly(baize_bluetooth)
