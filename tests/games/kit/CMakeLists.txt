baize_test(kit baize_kit baize_chance)
