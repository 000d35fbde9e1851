baize_test(vision baize_test_synthetic opencv_imgcodecs)
baize_add_folders(.)
