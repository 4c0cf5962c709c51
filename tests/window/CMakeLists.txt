# The real program in a real window, under an Xvfb that each test starts.
cube2048_test(window LINK cube2048_rig SOURCES
  desktop.cpp ladder_test.cpp playing_test.cpp process.cpp program_test.cpp saving_test.cpp)
set_target_properties(window_tests PROPERTIES UNITY_BUILD ON)
target_compile_definitions(window_tests PRIVATE CUBE2048_GAME="$<TARGET_FILE:cube2048>")
add_dependencies(window_tests cube2048)
