add_executable(review-calibration losses.cpp main.cpp players.cpp)
cube2048_own(review-calibration)
target_link_libraries(review-calibration PRIVATE simulated_players fmt::fmt)
