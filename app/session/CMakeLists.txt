include("${PROJECT_SOURCE_DIR}/cmake/embed.cmake")

# On its own, because the browser's worker needs nothing else of this folder.
cube2048_layer(coach_service PUBLIC cube2048_coach cube2048_tasks SOURCES coach_service.cpp)

cube2048_layer(session
  PUBLIC cube2048_coach_service cube2048_play cube2048_store cube2048_wording fmt::fmt
  SOURCES
    analysis.cpp drilling.cpp session_lessons.cpp set_position.cpp coaching.cpp commands.cpp errands.cpp game_names.cpp messages.cpp outbox.cpp phrases.cpp
    preferences.cpp session.cpp session_activity.cpp session_games.cpp shared_text.cpp
    status_line.cpp)

# g++ 12 takes an empty std::optional that is copied for an unset value (its bug 80635).
target_compile_options(cube2048_session PUBLIC $<$<CXX_COMPILER_ID:GNU>:-Wno-maybe-uninitialized>)

# Each catalogue in po/ is compiled into the program, so changing language reads no file.
find_program(CUBE2048_MSGFMT msgfmt REQUIRED)
file(GLOB translations CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/po/*.po")
foreach(translation IN LISTS translations)
  get_filename_component(language "${translation}" NAME_WE)
  set(catalogue "${CMAKE_CURRENT_BINARY_DIR}/${language}.mo")
  add_custom_command(
    OUTPUT "${catalogue}"
    COMMAND "${CUBE2048_MSGFMT}" --check --no-hash -o "${catalogue}" "${translation}"
    DEPENDS "${translation}" VERBATIM)
  cube2048_embed(cube2048_session catalogue_${language} "${catalogue}")
  string(APPEND declarations "std::string_view catalogue_${language}();\n")
  string(APPEND lookups "if (language == \"${language}\") return assets::catalogue_${language}();\n")
endforeach()
configure_file(catalogues.cxx.in catalogues.cxx @ONLY)
target_sources(cube2048_session PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/catalogues.cxx")
set_source_files_properties("${CMAKE_CURRENT_BINARY_DIR}/catalogues.cxx" PROPERTIES
  SKIP_UNITY_BUILD_INCLUSION ON)
