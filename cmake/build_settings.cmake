if(PROJECT_IS_TOP_LEVEL)
  if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "The kind of build" FORCE)
  endif()
  set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
  set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
if(NOT CMAKE_UNITY_BUILD_BATCH_SIZE)
  # A unity build compiles each target as one file, so a clash of names shows at once.
  set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)
endif()

if(MINGW AND PROJECT_IS_TOP_LEVEL)
  # Players have none of the compiler's own DLLs.
  add_link_options(-static)
endif()

if(CUBE2048_SANITIZE)
  set(CUBE2048_OPTIMISE_SEARCHES ON)
  add_compile_options(-fsanitize=${CUBE2048_SANITIZE} -fno-sanitize-recover=all
                      -fno-omit-frame-pointer)
  add_link_options(-fsanitize=${CUBE2048_SANITIZE})
endif()

# Gives one of the project's own targets its warnings, and includes relative to the top folder.
function(cube2048_own target)
  target_compile_features(${target} PUBLIC cxx_std_20)
  target_include_directories(${target} PRIVATE "${Cube2048_SOURCE_DIR}")
  if(MSVC)
    target_compile_options(${target} PRIVATE /W4 /utf-8 $<$<BOOL:${CUBE2048_WERROR}>:/WX>)
  else()
    target_compile_options(${target} PRIVATE
      -Wall -Wextra -Wpedantic -Wshadow -Wnon-virtual-dtor
      # Designated initialisers leave fields at their defaults on purpose.
      -Wno-missing-field-initializers
      # g++ 12 sees overlapping copies in plain string concatenation (its bug 105329).
      $<$<CXX_COMPILER_ID:GNU>:-Wno-restrict>
      # clang 19 blames the caller for what libstdc++ 12 uses inside its stable algorithms.
      $<$<CXX_COMPILER_ID:Clang>:-Wno-deprecated-declarations>
      $<$<BOOL:${CUBE2048_WERROR}>:-Werror>)
  endif()
  if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_GREATER_EQUAL 13)
    # It takes a reference into a static table for one into the temporary that looked it up.
    target_compile_options(${target} PRIVATE -Wno-dangling-reference)
  endif()
  if(MINGW AND CMAKE_CXX_COMPILER_ID STREQUAL GNU)
    # On Windows g++ stores 32-byte vectors as if it had aligned the stack for them (its bug 54412).
    # A unity build also has more sections than a plain object file can number.
    target_compile_options(${target} PRIVATE -Wa,-muse-unaligned-vector-move -Wa,-mbig-obj)
  endif()
  if(APPLE)
    # Before Xcode 26, libc++ has std::stop_token only as an experiment.
    target_compile_options(${target} PUBLIC -fexperimental-library)
  endif()
endfunction()

# Gives a program its manifest on Windows, where that makes its arguments UTF-8.
function(cube2048_program target)
  cube2048_own(${target})
  if(WIN32)
    target_sources(${target} PRIVATE "${Cube2048_SOURCE_DIR}/packaging/windows/manifest.rc")
    target_link_options(${target} PRIVATE $<$<BOOL:${MSVC}>:/MANIFEST:NO>)
  endif()
endfunction()

# cube2048_layer(NAME SOURCES ... [PUBLIC ...] [PRIVATE ...]) makes the library cube2048_NAME.
function(cube2048_layer name)
  cmake_parse_arguments(ARG "" "" "SOURCES;PUBLIC;PRIVATE" ${ARGN})
  add_library(cube2048_${name} STATIC ${ARG_SOURCES})
  target_link_libraries(cube2048_${name} PUBLIC ${ARG_PUBLIC} PRIVATE ${ARG_PRIVATE})
  cube2048_own(cube2048_${name})
endfunction()
