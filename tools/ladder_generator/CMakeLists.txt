add_executable(ladder-generator check.cpp choose.cpp main.cpp)
cube2048_own(ladder-generator)
target_link_libraries(ladder-generator PRIVATE simulated_players cube2048_progress fmt::fmt)
