cube2048_test(puzzles LINK cube2048_level_study cube2048_puzzle_measure SOURCES
  daily_test.cpp journey_test.cpp rating_test.cpp measure_test.cpp table_test.cpp)
