cube2048_layer(session PUBLIC cube2048_play cube2048_store fmt::fmt SOURCES
  coaching.cpp commands.cpp messages.cpp phrases.cpp preferences.cpp reviewing.cpp session.cpp
  status_line.cpp translator.cpp)
