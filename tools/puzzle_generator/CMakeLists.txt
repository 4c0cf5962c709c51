# The tests measure every puzzle again with the code that measured it first.
cube2048_layer(puzzle_measure PUBLIC cube2048_coach cube2048_progress SOURCES
  ideas.cpp likeness.cpp solutions.cpp measure.cpp)
if(CUBE2048_OPTIMISE_SEARCHES)
  target_compile_options(cube2048_puzzle_measure PRIVATE -O2)
endif()

add_executable(puzzle-generator candidates.cpp main.cpp scramble.cpp)
cube2048_own(puzzle-generator)
target_link_libraries(puzzle-generator PRIVATE cube2048_puzzle_measure)
