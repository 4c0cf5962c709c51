# cube2048_make_icon(FILE SIDES ... PACK ...) draws cube2048.svg as icon_NxN.png for each side,
# in a folder named cube2048.iconset, and runs the command PACK there to make FILE.
function(cube2048_make_icon icon)
  cmake_parse_arguments(ARG "" "" "SIDES;PACK" ${ARGN})
  set(drawing "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/cube2048.svg")
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${drawing}")
  if(NOT "${drawing}" IS_NEWER_THAN "${icon}")
    return()
  endif()
  find_program(CUBE2048_RSVG_CONVERT rsvg-convert REQUIRED)
  set(folder "${CMAKE_CURRENT_BINARY_DIR}/cube2048.iconset")
  file(MAKE_DIRECTORY "${folder}")
  foreach(side IN LISTS ARG_SIDES)
    set(picture "icon_${side}x${side}.png")
    execute_process(COMMAND "${CUBE2048_RSVG_CONVERT}" -w ${side} -o ${picture} "${drawing}"
                    WORKING_DIRECTORY "${folder}" COMMAND_ERROR_IS_FATAL ANY)
  endforeach()
  execute_process(COMMAND ${ARG_PACK} WORKING_DIRECTORY "${folder}" COMMAND_ERROR_IS_FATAL ANY)
endfunction()
