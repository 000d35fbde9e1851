pkg_check_modules(FFMPEG REQUIRED IMPORTED_TARGET libavcodec libavformat libavutil libswscale)
find_package(TIFF REQUIRED)

baize_library(camera PUBLIC baize_core baize_vision opencv_core PRIVATE opencv_imgproc PkgConfig::FFMPEG TIFF::TIFF)
