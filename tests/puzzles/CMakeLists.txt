cube2048_test(puzzles LINK cube2048_puzzle_measure SOURCES
  rating_test.cpp measure_test.cpp table_test.cpp)
