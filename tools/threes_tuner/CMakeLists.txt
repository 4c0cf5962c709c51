add_executable(threes-tuner main.cpp openings.cpp weights.cpp)
cube2048_own(threes-tuner)
target_link_libraries(threes-tuner PRIVATE simulated_players)
