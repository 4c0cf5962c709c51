cube2048_test(coach LINK cube2048_coach SOURCES
  coach_test.cpp fast_paths_test.cpp puzzles_test.cpp review_test.cpp solver_test.cpp)
