find_package(JPEG REQUIRED)

baize_test(camera baize_camera opencv_imgcodecs opencv_imgproc opencv_videoio JPEG::JPEG)
