baize_add_folders(.)
