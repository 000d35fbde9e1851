baize_library(castles PUBLIC baize_castles_rules baize_kit PRIVATE baize_chance)
baize_optimise_lightly(baize_castles)
baize_add_folders(.)
