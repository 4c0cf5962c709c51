cube2048_layer(system_fonts PUBLIC cube2048_language PRIVATE cube2048_typeface SOURCES
  known_fonts.cpp system_fonts.cpp)
if(UNIX AND NOT APPLE)
  find_package(Fontconfig QUIET)
endif()
target_compile_definitions(cube2048_system_fonts PUBLIC
  CUBE2048_HAS_FONTCONFIG=$<BOOL:${Fontconfig_FOUND}>)
if(Fontconfig_FOUND)
  target_sources(cube2048_system_fonts PRIVATE fontconfig_fonts.cpp)
  target_link_libraries(cube2048_system_fonts PRIVATE Fontconfig::Fontconfig)
endif()
