cube2048_layer(store
  PUBLIC cube2048_progress cube2048_tasks
  PRIVATE fmt::fmt nlohmann_json::nlohmann_json
  SOURCES
    autosave.cpp backup_format.cpp clock.cpp data_folder.cpp drill_files.cpp
    memory_storage.cpp past_games.cpp random.cpp
    result_files.cpp result_json.cpp saved_game.cpp settings.cpp settings_file.cpp
    settings_json.cpp store.cpp store_import.cpp store_mail.cpp store_worker.cpp export.cpp import.cpp merger.cpp window_save.cpp windowless.cpp)
