# The whole game with no window, drawing through Mesa's surfaceless EGL.
cube2048_layer(rig PUBLIC cube2048_headless SOURCES rig.cpp)

cube2048_test(app LINK cube2048_rig cube2048_speech cube2048_assets stb::stb SOURCES
  board_input_test.cpp cards_test.cpp coach_test.cpp history_test.cpp input_test.cpp menus_test.cpp numbers_test.cpp pixels_test.cpp
  soak_test.cpp text_test.cpp trio_test.cpp)
target_sources(app_tests PRIVATE credit_test.cpp lessons_test.cpp navigation_test.cpp overlay_test.cpp scramble_test.cpp)
target_sources(app_tests PRIVATE exact_coach_test.cpp fittings_test.cpp journey_test.cpp look_test.cpp luck_test.cpp travel_test.cpp
  challenge_test.cpp daily_test.cpp home_test.cpp narration_test.cpp system_voice_test.cpp)
# The game looks for its puzzles beside its own folder.
set_target_properties(app_tests PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")

# Apart, so that ThreadSanitizer's build need not compile the rest.
cube2048_test(threads LINK cube2048_rig SOURCES threads_test.cpp)

add_executable(make_pictures make_pictures.cpp)
cube2048_own(make_pictures)
target_link_libraries(make_pictures PRIVATE cube2048_rig)
