cube2048_test(puzzles LINK cube2048_level_study SOURCES
  journey_test.cpp rating_test.cpp measure_test.cpp table_test.cpp)
