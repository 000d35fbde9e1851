baize_test(demo baize_visitor opencv_imgproc)
