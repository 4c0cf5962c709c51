# The parts of the window that the game can do without, each where its library or tool is found.
include("${PROJECT_SOURCE_DIR}/cmake/embed.cmake")

cube2048_layer(extras PRIVATE cube2048_native cube2048_session glfw stb::stb SOURCES
  dead_keys.cpp window_icon.cpp)
# The macros of Xlib and Windows must not reach the other files.
set_source_files_properties(chooser_windows.cpp dead_keys.cpp PROPERTIES
  SKIP_UNITY_BUILD_INCLUSION ON)

if(UNIX AND NOT APPLE)
  find_package(PkgConfig QUIET)
  if(PKG_CONFIG_FOUND)
    pkg_check_modules(COMPOSE QUIET IMPORTED_TARGET x11 xkbcommon)
    pkg_check_modules(GIO QUIET IMPORTED_TARGET gio-2.0)
  endif()
endif()

if(WIN32)
  set(chooser chooser_windows.cpp)
  target_link_libraries(cube2048_extras PRIVATE cube2048_platform comdlg32 ole32)
elseif(GIO_FOUND)
  set(chooser chooser_portal.cpp)
  target_link_libraries(cube2048_extras PRIVATE PkgConfig::GIO)
else()
  set(chooser chooser_none.cpp)
  message(STATUS "Cube 2048: there will be no file chooser, and paths are typed")
endif()
target_sources(cube2048_extras PRIVATE ${chooser})

if(COMPOSE_FOUND)
  target_link_libraries(cube2048_extras PRIVATE PkgConfig::COMPOSE)
elseif(X11_FOUND)
  message(STATUS "Cube 2048: without xkbcommon, dead keys will not compose on X11")
endif()

find_program(CUBE2048_RSVG rsvg-convert)
if(CUBE2048_RSVG)
  set(drawing "${PROJECT_SOURCE_DIR}/packaging/cube2048.svg")
  foreach(side 32 128)
    set(icon "${CMAKE_CURRENT_BINARY_DIR}/icon_${side}.png")
    add_custom_command(
      OUTPUT "${icon}"
      COMMAND "${CUBE2048_RSVG}" -w ${side} -h ${side} -o "${icon}" "${drawing}"
      DEPENDS "${drawing}" VERBATIM)
    cube2048_embed(cube2048_extras icon_${side} "${icon}")
  endforeach()
else()
  message(STATUS "Cube 2048: without rsvg-convert, the window will have no icon")
endif()

target_compile_definitions(cube2048_extras PRIVATE GLFW_INCLUDE_NONE
  CUBE2048_COMPOSES=$<BOOL:${COMPOSE_FOUND}> CUBE2048_HAS_ICON=$<BOOL:${CUBE2048_RSVG}>)
