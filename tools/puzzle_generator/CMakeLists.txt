add_executable(puzzle-generator main.cpp scramble.cpp)
cube2048_own(puzzle-generator)
target_link_libraries(puzzle-generator PRIVATE cube2048_coach)
