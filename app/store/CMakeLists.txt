cube2048_layer(store
  PUBLIC cube2048_game cube2048_platform cube2048_tasks
  PRIVATE fmt::fmt nlohmann_json::nlohmann_json
  SOURCES
    autosave.cpp bundle.cpp daily.cpp files.cpp notice.cpp random.cpp record_file.cpp results.cpp
    scores.cpp settings.cpp settings_file.cpp shelf.cpp slot.cpp store.cpp summary.cpp
    summary_json.cpp write_queue.cpp)
