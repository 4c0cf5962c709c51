cube2048_layer(progress
  PUBLIC cube2048_game
  PRIVATE fmt::fmt
  SOURCES
    achievements.cpp coach_moves.cpp daily.cpp daily_standing.cpp date.cpp drills.cpp feats.cpp
    first_release.cpp journey.cpp ladder.cpp modes.cpp objective.cpp progress.cpp puzzle_rating.cpp
    puzzles.cpp result.cpp review_note.cpp scores.cpp scramble.cpp set_position.cpp spoilers.cpp
    stars.cpp streaks.cpp symmetry.cpp trends.cpp)

# The puzzles are built in, so that no file can pass for one of them.
include("${PROJECT_SOURCE_DIR}/cmake/embed.cmake")
cube2048_embed(cube2048_progress puzzle_table "${PROJECT_SOURCE_DIR}/puzzles/table.txt")
cube2048_embed(cube2048_progress daily_table "${PROJECT_SOURCE_DIR}/puzzles/dailies.txt")
