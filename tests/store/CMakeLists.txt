cube2048_test(store LINK cube2048_platform cube2048_store SOURCES
  autosave_test.cpp failed_writes_test.cpp past_games_test.cpp platform_test.cpp scores_test.cpp
  settings_test.cpp two_windows_test.cpp)
