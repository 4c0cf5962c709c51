add_executable(cube2048-cli
  arguments.cpp
  io.cpp
  main.cpp
  net.cpp
  play.cpp
  replay.cpp
  rule_flags.cpp
  state_json.cpp)
cube2048_own(cube2048-cli)
target_compile_definitions(cube2048-cli PRIVATE CUBE2048_VERSION="${PROJECT_VERSION}")
target_link_libraries(cube2048-cli PRIVATE
  cube2048_game cube2048_store CLI11::CLI11 fmt::fmt nlohmann_json::nlohmann_json)
