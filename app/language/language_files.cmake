# Makes each language's catalogue and fonts in the build's folder `languages`, and the library
# cube2048_language_files. A desktop game has them all compiled in. A browser fetches its own.
include("${PROJECT_SOURCE_DIR}/cmake/embed.cmake")

set(folder "${PROJECT_BINARY_DIR}/languages")
file(MAKE_DIRECTORY "${folder}")
set(language_files)
set(name_fonts)

find_program(CUBE2048_MSGFMT msgfmt REQUIRED)
file(GLOB translations CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/po/*.po")
foreach(translation IN LISTS translations)
  get_filename_component(language "${translation}" NAME_WE)
  add_custom_command(
    OUTPUT "${folder}/${language}.mo"
    COMMAND "${CUBE2048_MSGFMT}" --check --no-hash -o "${folder}/${language}.mo" "${translation}"
    DEPENDS "${translation}" VERBATIM)
  list(APPEND language_files "${folder}/${language}.mo")
endforeach()

# Cuts the face FACE of Noto Sans CJK down to what the file TEXT holds beyond Roboto's alphabets,
# and adds the regular and the bold font to the list LIST.
function(cube2048_cut_fonts list name face text)
  foreach(weight regular bold)
    string(TOUPPER ${weight} variable)
    set(font "${folder}/${name}-${weight}.otf")
    add_custom_command(
      OUTPUT "${font}"
      COMMAND "${CUBE2048_HB_SUBSET}" "--output-file=${font}" --face-index=${face}
              "--text-file=${text}" --unicodes-=0-52f --no-hinting --desubroutinize
              --drop-tables+=BASE,GDEF,GPOS,GSUB,VORG,vhea,vmtx "${CUBE2048_FONT_CJK_${variable}}"
      DEPENDS "${text}" VERBATIM)
    list(APPEND ${list} "${font}")
  endforeach()
  set(${list} "${${list}}" PARENT_SCOPE)
endfunction()

if(CUBE2048_CUTS_CJK_FONTS)
  # The same character has another shape in Japan than in China.
  set(face_ja 0)
  set(face_zh_CN 2)
  foreach(language ja zh_CN)
    cube2048_cut_fonts(language_files ${language} ${face_${language}}
                       "${PROJECT_SOURCE_DIR}/po/${language}.po")
  endforeach()
  # The list of languages names each in its own script.
  cube2048_cut_fonts(name_fonts names ${face_zh_CN} "${CMAKE_CURRENT_LIST_DIR}/languages.hpp")
endif()

set(lookup "${CMAKE_CURRENT_BINARY_DIR}/embedded_files.cxx")
add_library(cube2048_language_files STATIC "${lookup}")
set_source_files_properties("${lookup}" PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
set(embedded ${name_fonts})
if(EMSCRIPTEN)
  add_custom_target(cube2048_fetched_files DEPENDS ${language_files})
  set_target_properties(cube2048_fetched_files PROPERTIES FILES "${language_files}")
else()
  list(APPEND embedded ${language_files})
endif()
foreach(file IN LISTS embedded)
  get_filename_component(name "${file}" NAME)
  string(MAKE_C_IDENTIFIER "${name}" function)
  cube2048_embed(cube2048_language_files ${function} "${file}")
  string(APPEND declarations "std::string_view ${function}();\n")
  string(APPEND lookups "if (name == \"${name}\") return assets::${function}();\n")
endforeach()
configure_file(embedded_files.cxx.in "${lookup}" @ONLY)
