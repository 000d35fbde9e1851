find_package(JPEG REQUIRED)

baize_library(vision PUBLIC baize_core baize_calibration opencv_core PRIVATE opencv_imgproc JPEG::JPEG)
baize_add_folders(.)
