cube2048_layer(language PRIVATE utfcpp::utfcpp SOURCES
  languages.cpp line_breaks.cpp plural_rule.cpp utf8.cpp)

if(CUBE2048_GRAPHICS)
  cube2048_layer(typeface PRIVATE stb::stb SOURCES typeface.cpp)
  include(language_files.cmake)
endif()
