cube2048_test(store LINK cube2048_platform cube2048_progress cube2048_store cube2048_tasks SOURCES
  autosave_test.cpp backup_test.cpp sync_test.cpp every_failure_test.cpp learning_test.cpp past_games_test.cpp
  platform_test.cpp results_test.cpp settings_test.cpp two_windows_test.cpp)
target_compile_definitions(store_tests PRIVATE CUBE2048_OWN_NAME="$<TARGET_FILE_NAME:store_tests>")
if(UNIX)
  # File-size limits, pipes, links and permissions.
  target_sources(store_tests PRIVATE failed_writes_test.cpp odd_entries_test.cpp posix_test.cpp)
endif()
