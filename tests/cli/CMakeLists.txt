cube2048_test(cli LINK cube2048_platform cube2048_store nlohmann_json::nlohmann_json SOURCES
  coach_test.cpp
  exact_play_test.cpp
  flat_weights_test.cpp
  limits_test.cpp
  output_files_test.cpp
  play_test.cpp
  replay_test.cpp stats_test.cpp
  streams_test.cpp)
target_compile_definitions(cli_tests PRIVATE CUBE2048_BIN_DIR="$<TARGET_FILE_DIR:cube2048-cli>")
target_compile_definitions(cli_tests PRIVATE CUBE2048_WEIGHTS_FILE="${CUBE2048_FLAT_WEIGHTS}")
if(NOT CUBE2048_SANITIZE)
  # Sanitizers reserve more address space than any cap allows.
  target_compile_definitions(cli_tests PRIVATE CUBE2048_CAP_MEMORY)
endif()
add_dependencies(cli_tests cube2048-cli)
if(TARGET cube2048)
  target_sources(cli_tests PRIVATE game_streams_test.cpp)
  add_dependencies(cli_tests cube2048)
endif()
