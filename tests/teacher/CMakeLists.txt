cube2048_test(teacher LINK cube2048_progress cube2048_wording SOURCES
  habits_test.cpp lesson_text_test.cpp plan_test.cpp verdict_test.cpp)
