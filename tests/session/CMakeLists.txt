cube2048_test(session LINK cube2048_session SOURCES coaching_test.cpp seams_test.cpp tasks_test.cpp)
