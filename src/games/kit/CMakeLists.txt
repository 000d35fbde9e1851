baize_library(kit PUBLIC baize_games PRIVATE baize_chance)
