add_executable(flat-trainer course.cpp learner.cpp main.cpp trainer.cpp)
cube2048_own(flat-trainer)
target_link_libraries(flat-trainer PRIVATE cube2048_coach)
if(NOT MSVC)
  # Fused multiply-adds round differently, and would train other weights on other processors.
  target_compile_options(flat-trainer PRIVATE -ffp-contract=off)
endif()
