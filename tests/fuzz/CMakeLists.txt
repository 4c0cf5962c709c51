if(CUBE2048_FUZZ)
  foreach(layer rules game store)
    target_compile_options(cube2048_${layer} PRIVATE -fsanitize=fuzzer-no-link)
  endforeach()
endif()

foreach(reader record settings link)
  if(CUBE2048_FUZZ)
    add_executable(${reader}_fuzzer ${reader}_fuzzer.cpp)
    target_link_options(${reader}_fuzzer PRIVATE -fsanitize=fuzzer)
    set_target_properties(${reader}_fuzzer PROPERTIES
      RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tests/bin")
  else()
    # Compiled but not linked, so that every build and the linters still check it.
    add_library(${reader}_fuzzer OBJECT ${reader}_fuzzer.cpp)
  endif()
  cube2048_own(${reader}_fuzzer)
  target_link_libraries(${reader}_fuzzer PRIVATE cube2048_store)
endforeach()
