baize_library(demo PUBLIC baize_ui baize_vision PRIVATE opencv_imgproc)
