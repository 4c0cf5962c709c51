# One bundle, which holds the command-line program too. `cpack` puts it in a disk image.
if(NOT TARGET cube2048)
  install(TARGETS cube2048-cli DESTINATION bin)
  return()
endif()

set(contents cube2048.app/Contents)
set_target_properties(cube2048 PROPERTIES
  MACOSX_BUNDLE ON
  MACOSX_BUNDLE_INFO_PLIST "${CMAKE_CURRENT_LIST_DIR}/Info.plist.in"
  MACOSX_BUNDLE_BUNDLE_VERSION "${PROJECT_VERSION}"
  INSTALL_RPATH @executable_path/../Frameworks)
install(TARGETS cube2048 BUNDLE DESTINATION .)
if(TARGET cube2048-cli)
  install(TARGETS cube2048-cli DESTINATION ${contents}/MacOS)
endif()
if(TARGET OpenAL)
  # The one that was fetched and built here.
  install(TARGETS OpenAL LIBRARY DESTINATION ${contents}/Frameworks)
endif()
cube2048_install_reading(${contents}/Resources ${contents}/Resources)
install(FILES ../LICENSE DESTINATION ${contents}/Resources)

find_program(CUBE2048_RSVG_CONVERT rsvg-convert)
if(CUBE2048_RSVG_CONVERT)
  include(icon.cmake)
  set(icon "${CMAKE_CURRENT_BINARY_DIR}/cube2048.icns")
  cube2048_make_icon("${icon}" SIDES 16 32 128 256 512
    PACK iconutil --convert icns --output "${icon}" ../cube2048.iconset)
  install(FILES "${icon}" DESTINATION ${contents}/Resources)
endif()

set(CPACK_GENERATOR DragNDrop)
set(CPACK_INSTALL_CMAKE_PROJECTS "${PROJECT_BINARY_DIR};Cube2048;Runtime;/")
set(CPACK_PACKAGE_FILE_NAME "cube2048-${PROJECT_VERSION}-macos")
set(CPACK_PACKAGE_DIRECTORY "${PROJECT_BINARY_DIR}/packages")
set(CPACK_DMG_SLA_USE_RESOURCE_FILE_LICENSE OFF)
include(CPack)
