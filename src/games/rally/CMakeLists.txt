baize_library(rally PUBLIC baize_kit baize_rally_rules baize_table)
baize_optimise_lightly(baize_rally)
baize_add_folders(.)
