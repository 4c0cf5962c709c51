# Settings for a build with Emscripten, which makes the site and none of the desktop programs.
set(CUBE2048_CLI OFF)
set(CUBE2048_TESTS OFF)
if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE MinSizeRel CACHE STRING "The kind of build" FORCE)
endif()
# libc++ has std::stop_token only as an experiment.
add_compile_options(-msimd128 -fwasm-exceptions $<$<COMPILE_LANGUAGE:CXX>:-fexperimental-library>)
# conda-forge has no Binaryen as new as Emscripten expects, and 121 does the work.
add_link_options(-msimd128 -fwasm-exceptions -Wno-version-check)

# cube2048_wasm_module(NAME SOURCES ... LINK ...) makes NAME.js, a JavaScript module, and NAME.wasm.
function(cube2048_wasm_module name)
  cmake_parse_arguments(ARG "" "" "SOURCES;LINK" ${ARGN})
  add_executable(cube2048_${name}_module ${ARG_SOURCES})
  set_target_properties(cube2048_${name}_module PROPERTIES OUTPUT_NAME ${name})
  cube2048_own(cube2048_${name}_module)
  target_link_libraries(cube2048_${name}_module PRIVATE ${ARG_LINK} embind)
  target_link_options(cube2048_${name}_module PRIVATE
    --no-entry -sEXPORT_ES6 -sENVIRONMENT=web,worker -sINCOMING_MODULE_JS_API=[] -sFILESYSTEM=0
    -sALLOW_MEMORY_GROWTH -sINITIAL_HEAP=4MB -sSTACK_SIZE=1MB
    # Running out of memory throws, as it does on a desktop.
    -sABORTING_MALLOC=0
    # The page's content security policy forbids eval.
    -sDYNAMIC_EXECUTION=0)
endfunction()
