cube2048_test(progress LINK cube2048_coach cube2048_progress SOURCES
  learning_test.cpp modes_test.cpp progress_test.cpp ladder_test.cpp scramble_test.cpp)
