baize_library(coach PUBLIC baize_core baize_render baize_vision PRIVATE baize_ui)
baize_optimise_lightly(baize_coach)
