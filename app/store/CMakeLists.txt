cube2048_layer(store
  PUBLIC cube2048_game Threads::Threads
  PRIVATE fmt::fmt nlohmann_json::nlohmann_json
  SOURCES files.cpp random.cpp record_file.cpp)

if(WIN32)
  target_sources(cube2048_store PRIVATE platform/windows.cpp)
else()
  target_sources(cube2048_store PRIVATE platform/posix.cpp)
endif()
if(APPLE)
  target_link_libraries(cube2048_store PRIVATE "-framework CoreFoundation")
endif()
