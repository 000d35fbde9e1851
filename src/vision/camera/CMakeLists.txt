pkg_check_modules(FFMPEG REQUIRED IMPORTED_TARGET libavcodec libavutil libswscale)
pkg_check_modules(AVFORMAT REQUIRED libavformat)  # not linked: see avformat.hpp
find_package(TIFF REQUIRED)

baize_library(camera PUBLIC baize_core baize_vision opencv_core
              PRIVATE opencv_imgproc PkgConfig::FFMPEG TIFF::TIFF ${CMAKE_DL_LIBS})
target_include_directories(baize_camera SYSTEM PRIVATE ${AVFORMAT_INCLUDE_DIRS})
