# Facts as sentences in the player's language, for the game and the command line alike.
cube2048_layer(wording PUBLIC cube2048_coach cube2048_language cube2048_store fmt::fmt SOURCES
  advice_text.cpp challenge_text.cpp exact_text.cpp game_names.cpp lesson_plan_text.cpp lesson_text.cpp luck.cpp phrases.cpp
  result_text.cpp
  shared_text.cpp status_text.cpp translator.cpp)
