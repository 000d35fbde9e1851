baize_library(games PUBLIC baize_broadcast baize_coach baize_config baize_core baize_journal baize_render baize_sound
                           baize_touch baize_ui baize_vision)
