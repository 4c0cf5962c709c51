cube2048_test(store LINK cube2048_platform cube2048_progress cube2048_store cube2048_tasks SOURCES
  autosave_test.cpp backup_test.cpp every_failure_test.cpp failed_writes_test.cpp
  learning_test.cpp
  odd_entries_test.cpp past_games_test.cpp platform_test.cpp results_test.cpp settings_test.cpp
  two_windows_test.cpp)
