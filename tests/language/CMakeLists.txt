cube2048_test(language LINK cube2048_assets cube2048_language_files cube2048_system_fonts cube2048_typeface
  cube2048_wording SOURCES catalogues_test.cpp fonts_test.cpp languages_test.cpp line_breaks_test.cpp)

find_package(Python3 3.10 REQUIRED COMPONENTS Interpreter)
add_test(NAME Catalogues.AreComplete
         COMMAND Python3::Interpreter "${CMAKE_CURRENT_SOURCE_DIR}/check_catalogues.py")
set_tests_properties(Catalogues.AreComplete PROPERTIES LABELS language TIMEOUT 300)
