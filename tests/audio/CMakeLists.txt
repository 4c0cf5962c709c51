cube2048_test(audio LINK cube2048_audio OpenAL::OpenAL SOURCES audio_test.cpp mixer_test.cpp)
