cube2048_test(play LINK cube2048_play SOURCES
  animation_test.cpp coach_gestures_test.cpp fingers_test.cpp gestures_test.cpp
  keys_test.cpp layout_test.cpp
  marks_test.cpp moments_test.cpp net_test.cpp sound_test.cpp threes_test.cpp tutorial_test.cpp viewer_test.cpp)
