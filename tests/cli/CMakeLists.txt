cube2048_test(cli LINK cube2048_game nlohmann_json::nlohmann_json SOURCES
  limits_test.cpp
  play_test.cpp
  replay_test.cpp)
target_compile_definitions(cli_tests PRIVATE CUBE2048_BIN_DIR="$<TARGET_FILE_DIR:cube2048-cli>"
  CUBE2048_SANITIZED=$<BOOL:${CUBE2048_SANITIZE}>)
add_dependencies(cli_tests cube2048-cli)
