add_executable(take_pictures take_pictures.cpp)
target_link_libraries(take_pictures PRIVATE baize_all_tours)
target_compile_options(take_pictures PRIVATE -O0)
set_target_properties(take_pictures PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)

add_executable(film_stroke film_stroke.cpp)
target_link_libraries(film_stroke PRIVATE baize_app opencv_imgproc)
target_compile_options(film_stroke PRIVATE -O0)
set_target_properties(film_stroke PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
