cube2048_layer(progress
  PUBLIC cube2048_game
  PRIVATE fmt::fmt
  SOURCES
    date.cpp first_release.cpp ladder.cpp modes.cpp progress.cpp puzzles.cpp result.cpp scores.cpp
    scramble.cpp)

# The puzzles are built in, so that no file can pass for one of them.
include("${PROJECT_SOURCE_DIR}/cmake/embed.cmake")
file(GLOB puzzles CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/puzzles/*.cube2048")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${puzzles})
string(ASCII 12 form_feed)
set(records "")
foreach(puzzle IN LISTS puzzles)
  file(READ "${puzzle}" record)
  string(APPEND records "${record}${form_feed}")
endforeach()
file(GENERATE OUTPUT puzzles.txt CONTENT "${records}")
cube2048_embed(cube2048_progress puzzle_records "${CMAKE_CURRENT_BINARY_DIR}/puzzles.txt")
