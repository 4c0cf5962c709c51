cube2048_test(session LINK cube2048_session SOURCES
  chooser_test.cpp coaching_test.cpp seams_test.cpp tasks_test.cpp)
