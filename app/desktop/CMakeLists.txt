# The game with no window, which the screenshot flag and the tests drive too.
cube2048_layer(headless PUBLIC cube2048_shell PRIVATE OpenGL::EGL SOURCES
  offscreen.cpp screenshot.cpp)

cube2048_layer(clipboard PUBLIC cube2048_game cube2048_tasks PRIVATE glfw SOURCES clipboard.cpp)
if(UNIX AND NOT APPLE)
  find_package(X11 QUIET)
endif()
target_compile_definitions(cube2048_clipboard PRIVATE
  GLFW_INCLUDE_NONE CUBE2048_HAS_X11=$<BOOL:${X11_FOUND}>)
if(X11_FOUND)
  target_sources(cube2048_clipboard PRIVATE clipboard_x11.cpp)
  target_link_libraries(cube2048_clipboard PRIVATE X11::X11)
endif()

add_executable(cube2048
  bench.cpp bench_script.cpp launch.cpp main.cpp main_loop.cpp window.cpp window_input.cpp)
cube2048_own(cube2048)
target_compile_definitions(cube2048 PRIVATE CUBE2048_VERSION="${PROJECT_VERSION}" GLFW_INCLUDE_NONE)
target_link_libraries(cube2048 PRIVATE cube2048_headless cube2048_audio cube2048_clipboard
  glfw CLI11::CLI11)

# Puzzles and translations lie beside the program's folder, in the build tree as when installed.
set(share "${PROJECT_BINARY_DIR}/share")
file(GLOB puzzles CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/puzzles/*.cube2048")
file(REMOVE_RECURSE "${share}/cube2048/puzzles")
file(COPY ${puzzles} DESTINATION "${share}/cube2048/puzzles")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${puzzles})

find_program(CUBE2048_MSGFMT msgfmt REQUIRED)
file(GLOB translations CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/po/*.po")
foreach(translation IN LISTS translations)
  get_filename_component(language "${translation}" NAME_WE)
  set(folder "${share}/locale/${language}/LC_MESSAGES")
  add_custom_command(
    OUTPUT "${folder}/cube2048.mo"
    COMMAND "${CMAKE_COMMAND}" -E make_directory "${folder}"
    COMMAND "${CUBE2048_MSGFMT}" --check -o "${folder}/cube2048.mo" "${translation}"
    DEPENDS "${translation}" VERBATIM)
  list(APPEND catalogues "${folder}/cube2048.mo")
endforeach()
add_custom_target(cube2048_catalogues DEPENDS ${catalogues})
add_dependencies(cube2048_headless cube2048_catalogues)
