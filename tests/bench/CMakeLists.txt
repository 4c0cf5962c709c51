add_executable(history_bench history_bench.cpp)
cube2048_own(history_bench)
set_target_properties(history_bench PROPERTIES
  RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tests/bin")
target_link_libraries(history_bench PRIVATE cube2048_platform cube2048_store benchmark::benchmark)

add_executable(coach_bench coach_bench.cpp)
cube2048_own(coach_bench)
set_target_properties(coach_bench PROPERTIES
  RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tests/bin")
target_link_libraries(coach_bench PRIVATE cube2048_coach benchmark::benchmark)

add_executable(flat_bench flat_bench.cpp)
cube2048_own(flat_bench)
set_target_properties(flat_bench PROPERTIES
  RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tests/bin")
target_link_libraries(flat_bench PRIVATE cube2048_coach benchmark::benchmark)

add_executable(solver_bench solver_bench.cpp)
cube2048_own(solver_bench)
set_target_properties(solver_bench PROPERTIES
  RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tests/bin")
target_link_libraries(solver_bench PRIVATE cube2048_plain_search GTest::gtest benchmark::benchmark)

if(TARGET cube2048_session)
  add_executable(opening_bench opening_bench.cpp)
  cube2048_own(opening_bench)
  set_target_properties(opening_bench PROPERTIES
    RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tests/bin")
  target_link_libraries(opening_bench PRIVATE cube2048_session benchmark::benchmark)
endif()
