add_executable(coach-tuner main.cpp)
cube2048_own(coach-tuner)
target_link_libraries(coach-tuner PRIVATE cube2048_coach)
