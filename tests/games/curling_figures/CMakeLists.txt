# Not one of ctest's: scripts/test-curling-ladder runs it.
add_executable(curling_figures figures_test.cpp)
target_link_libraries(curling_figures PRIVATE baize_chance baize_curling_rules baize_test_support GTest::gmock_main)
set_target_properties(curling_figures PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
