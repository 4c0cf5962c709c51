cube2048_layer(progress
  PUBLIC cube2048_game
  PRIVATE fmt::fmt
  SOURCES date.cpp ladder.cpp scramble.cpp)
