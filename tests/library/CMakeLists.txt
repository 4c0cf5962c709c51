# A separate project that uses the engine, from an installation or from ENGINE_GIT_URL.
cmake_minimum_required(VERSION 3.22)
project(EngineUser LANGUAGES CXX)

if(ENGINE_GIT_URL)
  include(FetchContent)
  FetchContent_Declare(Cube2048 GIT_REPOSITORY "${ENGINE_GIT_URL}" GIT_TAG "${ENGINE_GIT_TAG}")
  FetchContent_MakeAvailable(Cube2048)
else()
  find_package(Cube2048 1.0 REQUIRED)
endif()

add_executable(engine_user engine_user.cpp)
target_link_libraries(engine_user PRIVATE Cube2048::engine)
