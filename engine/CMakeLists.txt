cube2048_layer(rules SOURCES
  rules/conflict.cpp rules/deal.cpp rules/geometry.cpp rules/hold.cpp rules/line.cpp rules/play.cpp
  rules/rules.cpp rules/scramble.cpp rules/status.cpp rules/tiles.cpp)
target_include_directories(cube2048_rules PUBLIC
  $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include> $<INSTALL_INTERFACE:include>)

cube2048_layer(game PUBLIC cube2048_rules SOURCES
  game/option_table.cpp game/option_values.cpp game/presets.cpp
  game/game.cpp game/header.cpp game/notation.cpp game/options.cpp game/record_reader.cpp
  game/record_writer.cpp game/text_decoder.cpp
  game/game_state.cpp game/greeting.cpp game/grid.cpp game/grid_finder.cpp game/link_finder.cpp game/move_groups.cpp game/move_reader.cpp
  game/move_run.cpp game/pasted_moves.cpp game/record_parser.cpp game/unwrapper.cpp
  game/link_reader.cpp game/link_spelling.cpp game/link_writer.cpp)
# Headers alone, so the installed library does not ask for it.
target_link_libraries(cube2048_game PRIVATE $<BUILD_INTERFACE:utfcpp::utfcpp>)

if(CUBE2048_OPTIMISE_SEARCHES)
  # The coach and long histories call the rules millions of times.
  target_compile_options(cube2048_rules PRIVATE -O1)
endif()

add_subdirectory(coach)

# What other projects link.
add_library(cube2048_engine INTERFACE)
add_library(Cube2048::engine ALIAS cube2048_engine)
target_link_libraries(cube2048_engine INTERFACE cube2048_game cube2048_coach)
set_target_properties(cube2048_engine PROPERTIES EXPORT_NAME engine)
