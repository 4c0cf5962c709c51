add_executable(cube2048-cli
  arguments.cpp
  backup.cpp
  bench.cpp
  coaching.cpp
  exact_report.cpp
  hint.cpp
  io.cpp
  level.cpp
  main.cpp
  meter.cpp
  net.cpp
  par.cpp
  play.cpp
  replay.cpp
  review.cpp
  rule_flags.cpp
  selfplay.cpp
  solve.cpp
  state_json.cpp
  stats.cpp
  stats_json.cpp)
cube2048_program(cube2048-cli)
target_compile_definitions(cube2048-cli PRIVATE CUBE2048_VERSION="${PROJECT_VERSION}")
target_link_libraries(cube2048-cli PRIVATE
  cube2048_coach cube2048_platform cube2048_progress cube2048_store cube2048_wording
  CLI11::CLI11 fmt::fmt nlohmann_json::nlohmann_json)
