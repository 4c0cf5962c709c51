cube2048_test(puzzles LINK cube2048_puzzle_study SOURCES
  rating_test.cpp study_test.cpp table_test.cpp)
