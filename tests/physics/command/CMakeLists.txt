baize_test(simulate baize_billiards)
