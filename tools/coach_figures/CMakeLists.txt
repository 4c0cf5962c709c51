add_executable(coach-figures main.cpp)
cube2048_own(coach-figures)
target_link_libraries(coach-figures PRIVATE simulated_players fmt::fmt)
