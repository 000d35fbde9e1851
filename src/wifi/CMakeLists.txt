pkg_check_modules(MICROHTTPD REQUIRED IMPORTED_TARGET libmicrohttpd>=0.9.75)

baize_library(wifi PUBLIC baize_broadcast baize_core PRIVATE PkgConfig::MICROHTTPD)
baize_optimise_lightly(baize_wifi)
