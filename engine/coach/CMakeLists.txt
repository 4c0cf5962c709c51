cube2048_layer(coach PUBLIC cube2048_game Threads::Threads SOURCES
  baseline.cpp beam.cpp coach.cpp cube_kernel.cpp cube_search.cpp flat_boards.cpp flat_search.cpp
  flat_weights.cpp flat_weights_linked.cpp ntuple.cpp ntuple_file.cpp ntuple_search.cpp
  mover.cpp new_tiles.cpp par.cpp
  goal_distance.cpp puzzle_hint.cpp reason.cpp review.cpp selfplay.cpp solver.cpp
  accuracy.cpp examiner.cpp habits.cpp merits.cpp outcome.cpp planner.cpp slip.cpp
  teacher.cpp verdict.cpp
  closeness.cpp headway.cpp scramble_beam.cpp scramble_search.cpp scramble_value.cpp
  threes_search.cpp threes_value.cpp)
include(flat_weights.cmake)
if(NOT MSVC)
  # Wide vectors pass only between inlined functions, so no calling convention is at stake.
  target_compile_options(cube2048_coach PRIVATE -Wno-psabi)
endif()
if(CUBE2048_OPTIMISE_SEARCHES)
  # Unoptimised, the searches are too slow to test.
  target_compile_options(cube2048_coach PRIVATE -O2)
endif()
