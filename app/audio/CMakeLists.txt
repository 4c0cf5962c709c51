cube2048_layer(audio
  PUBLIC cube2048_rules Threads::Threads
  PRIVATE OpenAL::OpenAL
  SOURCES audio.cpp composer.cpp device.cpp mixer.cpp sounds.cpp synth.cpp)
