# The real program in a real window, under an Xvfb that each test starts.
cube2048_test(window LINK cube2048_rig cube2048_placement SOURCES
  desktop.cpp keyboard_test.cpp ladder_test.cpp managed_test.cpp placement_test.cpp
  playing_test.cpp process.cpp program_test.cpp saving_test.cpp)
target_compile_definitions(window_tests PRIVATE CUBE2048_GAME="$<TARGET_FILE:cube2048>")
add_dependencies(window_tests cube2048)

if(CMAKE_SYSTEM_NAME STREQUAL Linux)
  add_library(fake_pad MODULE fake_pad.cpp)
  cube2048_own(fake_pad)
  target_link_libraries(fake_pad PRIVATE ${CMAKE_DL_LIBS})
  target_sources(window_tests PRIVATE gamepad_test.cpp)
  target_compile_definitions(window_tests PRIVATE CUBE2048_FAKE_PAD="$<TARGET_FILE:fake_pad>")
  add_dependencies(window_tests fake_pad)
endif()
