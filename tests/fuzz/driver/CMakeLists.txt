# Every build compiles the driver, so that it cannot rot. Only that of scripts/fuzz has libFuzzer to link it with.
add_library(fuzz_driver OBJECT driver.cpp)
target_link_libraries(fuzz_driver PUBLIC baize_core baize_fuzz_targets)
if(NOT BAIZE_SANITIZER STREQUAL "address")
  return()
endif()

add_executable(fuzzer)
target_link_libraries(fuzzer PRIVATE fuzz_driver)
target_link_options(fuzzer PRIVATE -fsanitize=fuzzer)
set_target_properties(fuzzer PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)

# libFuzzer steers by the branches of the readers and of what uses their values. Elsewhere counting only slows it.
foreach(library backup billiards billiards_rules broadcast castles catalogue club config core curling journal kit rally
                touch wifi)
  target_compile_options(baize_${library} PRIVATE -fsanitize=fuzzer-no-link)
endforeach()
set_source_files_properties(${PROJECT_SOURCE_DIR}/src/app/club/broadcast_pages.cpp
                            ${PROJECT_SOURCE_DIR}/src/calibration/calibration.cpp
                            ${PROJECT_SOURCE_DIR}/src/coach/trends.cpp
                            TARGET_DIRECTORY baize_app baize_calibration baize_coach
                            PROPERTIES COMPILE_OPTIONS -fsanitize=fuzzer-no-link)
