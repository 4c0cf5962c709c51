cube2048_layer(play PUBLIC cube2048_coach cube2048_game cube2048_view SOURCES
  perform.cpp showpiece.cpp sound.cpp tutorial.cpp viewer.cpp
  input/action.cpp input/bindings.cpp input/fingers.cpp input/gamepad.cpp input/gestures.cpp
  input/key.cpp input/key_controls.cpp input/tile_choice.cpp input/twist_drag.cpp
  paint/celebration.cpp paint/chosen_tile.cpp paint/cube.cpp paint/face_look.cpp paint/fitting_look.cpp
  paint/flat_board.cpp paint/goal_look.cpp paint/net.cpp paint/scene_painter.cpp paint/triumph.cpp
  paint/shatter.cpp paint/slide_buttons.cpp paint/suggestion.cpp paint/tile.cpp paint/tile_look.cpp
  stage/hint_path.cpp stage/layout.cpp stage/marks.cpp stage/moments.cpp stage/orientation.cpp stage/picking.cpp
  stage/slides.cpp stage/stage.cpp stage/tile_animator.cpp stage/twist_targets.cpp)
