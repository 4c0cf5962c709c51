cube2048_test(engine LINK cube2048_game nlohmann_json::nlohmann_json SOURCES
  history_test.cpp link_test.cpp shared_text_test.cpp notation_test.cpp properties_test.cpp record_errors_test.cpp
  record_forms_test.cpp rule_cases_test.cpp
  pasted_moves_test.cpp pasted_position_test.cpp pasted_record_test.cpp
  fittings_test.cpp options_test.cpp scramble_test.cpp threes_test.cpp)
