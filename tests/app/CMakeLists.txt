pkg_check_modules(SYSTEMD REQUIRED IMPORTED_TARGET libsystemd)

baize_test(app baize_app baize_test_synthetic baize_visitor opencv_imgcodecs PkgConfig::SYSTEMD)
add_dependencies(app_tests baize)
