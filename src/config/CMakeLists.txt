baize_library(config PUBLIC baize_core)
baize_optimise_lightly(baize_config)
