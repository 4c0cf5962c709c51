# The programs side by side in one folder. The target `packages` makes a zip and an installer of it.
cube2048_install_reading(cube2048-files cube2048-files)
install(FILES ../LICENSE DESTINATION cube2048-files)
if(TARGET cube2048-cli)
  install(TARGETS cube2048-cli DESTINATION .)
endif()
if(NOT TARGET cube2048)
  return()
endif()

install(TARGETS cube2048 DESTINATION .)
if(TARGET OpenAL)
  # The one that was fetched and built here.
  install(TARGETS OpenAL RUNTIME DESTINATION . ARCHIVE COMPONENT Unused EXCLUDE_FROM_ALL)
endif()

# No console window, and `main` all the same.
set_target_properties(cube2048 PROPERTIES WIN32_EXECUTABLE ON)
target_link_options(cube2048 PRIVATE $<$<BOOL:${MSVC}>:/ENTRY:mainCRTStartup>)

find_program(CUBE2048_ICOTOOL icotool)
if(NOT CUBE2048_ICOTOOL)
  message(STATUS "Cube 2048: without icotool there is no icon, and no target `packages`")
  return()
endif()
include(icon.cmake)
set(icon "${CMAKE_CURRENT_BINARY_DIR}/cube2048.ico")
cube2048_make_icon("${icon}" SIDES 16 24 32 48 64 256
  PACK "${CUBE2048_ICOTOOL}" --create -o "${icon}" icon_16x16.png icon_24x24.png icon_32x32.png
       icon_48x48.png icon_64x64.png --raw icon_256x256.png)
configure_file(windows/game.rc.in game.rc @ONLY)
target_sources(cube2048 PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/game.rc")

find_program(CUBE2048_MAKENSIS makensis)
if(CUBE2048_MAKENSIS AND TARGET cube2048-cli)
  set(name "cube2048-${PROJECT_VERSION}-windows")
  set(folder "${CMAKE_CURRENT_BINARY_DIR}/${name}")
  set(packages "${PROJECT_BINARY_DIR}/packages")
  add_custom_target(packages
    COMMAND "${CMAKE_COMMAND}" -E rm -rf "${folder}" "${packages}"
    COMMAND "${CMAKE_COMMAND}" -E make_directory "${packages}"
    COMMAND "${CMAKE_COMMAND}" --install "${PROJECT_BINARY_DIR}" --config $<CONFIG>
            --component Runtime --strip --prefix "${folder}"
    COMMAND "${CMAKE_COMMAND}" -E tar cf "${packages}/${name}.zip" --format=zip "${name}"
    COMMAND "${CUBE2048_MAKENSIS}" -V2 -WX "-DVERSION=${PROJECT_VERSION}" "-DFOLDER=${folder}"
            "-DICON=${icon}" "-DOUTPUT=${packages}/${name}-setup.exe"
            "${CMAKE_CURRENT_LIST_DIR}/installer.nsi"
    DEPENDS cube2048 cube2048-cli VERBATIM)
endif()
