# Each tour registers itself, so programs link the whole archive.
baize_library(tours PUBLIC baize_visitor baize_test_support)
add_library(baize_all_tours INTERFACE)
target_link_libraries(baize_all_tours INTERFACE $<LINK_LIBRARY:WHOLE_ARCHIVE,baize_tours>)
baize_optimise_lightly(baize_tours)
