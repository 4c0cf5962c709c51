# The tests prove every level again with the code that found it.
cube2048_layer(level_study PUBLIC cube2048_coach cube2048_progress fmt::fmt SOURCES
  candidates.cpp level_ideas.cpp lines.cpp study.cpp)
if(CUBE2048_OPTIMISE_SEARCHES)
  target_compile_options(cube2048_level_study PRIVATE -O2)
endif()

add_executable(level-search main.cpp)
cube2048_own(level-search)
target_link_libraries(level-search PRIVATE cube2048_level_study fmt::fmt)

add_executable(daily-generator dailies.cpp)
cube2048_own(daily-generator)
target_link_libraries(daily-generator PRIVATE cube2048_level_study fmt::fmt)
