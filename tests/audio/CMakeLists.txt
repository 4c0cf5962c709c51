cube2048_test(audio LINK cube2048_audio cube2048_platform OpenAL::OpenAL SOURCES
  audio_test.cpp mixer_test.cpp)
