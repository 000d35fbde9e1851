baize_library(table PUBLIC baize_physics baize_render baize_sound PRIVATE baize_kit)
