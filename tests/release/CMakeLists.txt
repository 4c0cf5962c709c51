# What the releases promised to programs, scripts and players. The first is e00b199, and the second
# 4bdfa07.
cube2048_test(release_headers LINK Cube2048::engine SOURCES
  coach_user_test.cpp game_user_test.cpp rules_user_test.cpp
  modes_user_test.cpp teaching_user_test.cpp)

find_package(Python3 3.9 REQUIRED COMPONENTS Interpreter)
function(cube2048_released_answers name program table)
  add_test(NAME ReleasedAnswers.${name}
           COMMAND Python3::Interpreter "${CMAKE_CURRENT_SOURCE_DIR}/cli_answers.py" check
                   "$<TARGET_FILE_DIR:${program}>" "${CMAKE_CURRENT_SOURCE_DIR}/${table}")
  set_tests_properties(ReleasedAnswers.${name} PROPERTIES LABELS release TIMEOUT 300)
endfunction()
if(TARGET cube2048-cli)
  cube2048_released_answers(CommandLine cube2048-cli cli.jsonl)
  cube2048_released_answers(SecondCommandLine cube2048-cli cli-2.jsonl)

  cube2048_test(release_data LINK cube2048_platform nlohmann_json::nlohmann_json SOURCES
    first_folder_test.cpp second_folder_test.cpp)
  target_compile_definitions(release_data_tests PRIVATE
    CUBE2048_BIN_DIR="$<TARGET_FILE_DIR:cube2048-cli>")
  add_dependencies(release_data_tests cube2048-cli)
endif()
if(TARGET cube2048)
  cube2048_released_answers(Game cube2048 game.jsonl)
endif()
