baize_test(layout baize_all_tours)
