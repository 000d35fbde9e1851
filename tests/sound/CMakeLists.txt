baize_test(sound baize_sound baize_table)
