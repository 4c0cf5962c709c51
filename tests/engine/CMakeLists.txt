cube2048_test(engine LINK cube2048_game nlohmann_json::nlohmann_json SOURCES rule_cases_test.cpp)
