# Two components. Runtime is the game as players get it; Development is the engine as a library.
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

install(TARGETS cube2048_engine cube2048_rules cube2048_game cube2048_coach
        EXPORT Cube2048Targets ARCHIVE COMPONENT Development)
install(DIRECTORY engine/include/cube2048 DESTINATION include COMPONENT Development)
set(config_dir "${CMAKE_INSTALL_LIBDIR}/cmake/Cube2048")
install(EXPORT Cube2048Targets NAMESPACE Cube2048:: DESTINATION "${config_dir}"
        COMPONENT Development)
write_basic_package_version_file(Cube2048ConfigVersion.cmake COMPATIBILITY SameMajorVersion)
install(FILES cmake/Cube2048Config.cmake "${PROJECT_BINARY_DIR}/Cube2048ConfigVersion.cmake"
        DESTINATION "${config_dir}" COMPONENT Development)

if(CUBE2048_GRAPHICS OR CUBE2048_CLI)
  add_subdirectory(packaging)
endif()
