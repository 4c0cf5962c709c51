cube2048_test(coach LINK cube2048_coach flat_training SOURCES
  flat_trainer_test.cpp flat_weights_test.cpp ntuple_test.cpp
  coach_test.cpp fast_paths_test.cpp puzzles_test.cpp review_test.cpp solver_test.cpp
  scramble_test.cpp threes_test.cpp)
if(CUBE2048_OPTIMISE_SEARCHES)
  # The linker may keep this target's copy of a search template in place of the library's.
  target_compile_options(coach_tests PRIVATE -O1)
endif()
