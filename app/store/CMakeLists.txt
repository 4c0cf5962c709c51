cube2048_layer(store
  PUBLIC cube2048_game Threads::Threads
  PRIVATE fmt::fmt nlohmann_json::nlohmann_json
  SOURCES
    autosave.cpp bundle.cpp daily.cpp files.cpp notice.cpp random.cpp record_file.cpp results.cpp
    scores.cpp settings.cpp settings_file.cpp shelf.cpp slot.cpp store.cpp summary.cpp
    summary_json.cpp write_queue.cpp)

if(WIN32)
  target_sources(cube2048_store PRIVATE platform/windows.cpp)
else()
  target_sources(cube2048_store PRIVATE platform/posix.cpp)
  target_link_libraries(cube2048_store PRIVATE ${CMAKE_DL_LIBS})
endif()
if(APPLE)
  target_link_libraries(cube2048_store PRIVATE "-framework CoreFoundation")
endif()
