cube2048_layer(hub PUBLIC cube2048_play cube2048_store fmt::fmt SOURCES
  commands.cpp hub.cpp messages.cpp phrases.cpp preferences.cpp sound_cues.cpp status_line.cpp
  translator.cpp)
