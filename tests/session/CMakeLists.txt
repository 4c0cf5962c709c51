cube2048_test(session LINK cube2048_session SOURCES coaching_test.cpp)
