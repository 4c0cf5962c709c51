add_executable(scramble-trainer main.cpp)
cube2048_own(scramble-trainer)
target_link_libraries(scramble-trainer PRIVATE cube2048_coach)
