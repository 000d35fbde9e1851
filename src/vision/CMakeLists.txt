find_package(JPEG REQUIRED)

baize_library(vision PUBLIC baize_core baize_calibration opencv_core PRIVATE opencv_imgproc JPEG::JPEG)
# The tracker is inner loops over small arrays, which these let the compiler unroll and vectorise.
target_compile_options(baize_vision PRIVATE $<$<AND:$<CONFIG:Release>,$<NOT:$<BOOL:${BAIZE_SANITIZER}>>>:-O3> -fno-math-errno)
baize_add_folders(.)
