baize_test(config baize_catalogue baize_config)
