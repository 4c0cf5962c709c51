# On its own, because the browser's worker needs nothing else of this folder.
cube2048_layer(coach_service PUBLIC cube2048_coach cube2048_tasks SOURCES coach_service.cpp)

cube2048_layer(session
  PUBLIC cube2048_coach_service cube2048_language_files cube2048_play cube2048_store cube2048_wording fmt::fmt
  SOURCES
    analysis.cpp drilling.cpp session_lessons.cpp set_position.cpp coaching.cpp commands.cpp errands.cpp game_names.cpp language_loader.cpp messages.cpp outbox.cpp phrases.cpp
    preferences.cpp session.cpp session_activity.cpp session_games.cpp shared_text.cpp
    status_line.cpp)

# g++ 12 takes an empty std::optional that is copied for an unset value (its bug 80635).
target_compile_options(cube2048_session PUBLIC $<$<CXX_COMPILER_ID:GNU>:-Wno-maybe-uninitialized>)
