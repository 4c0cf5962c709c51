include("${PROJECT_SOURCE_DIR}/cmake/embed.cmake")

# What a frame shows and where, with no GL calls.
cube2048_layer(view PUBLIC glm::glm SOURCES
  camera.cpp colour.cpp cutout.cpp label.cpp scenery.cpp theme.cpp)
target_compile_definitions(cube2048_view PUBLIC GLM_FORCE_CTOR_INIT)

add_library(cube2048_assets STATIC)
cube2048_embed(cube2048_assets regular_font "${CUBE2048_FONT_REGULAR}")
cube2048_embed(cube2048_assets display_font "${CUBE2048_FONT_DISPLAY}")
foreach(shader backdrop.vert backdrop.frag overlay.vert overlay.frag plate.vert plate.frag)
  string(REPLACE "." "_" name ${shader})
  cube2048_embed(cube2048_assets ${name} "${PROJECT_SOURCE_DIR}/shaders/${shader}")
endforeach()

cube2048_layer(render PUBLIC cube2048_view glad PRIVATE cube2048_assets stb::stb SOURCES
  backdrop_pass.cpp distance_field.cpp gl_object.cpp image.cpp label_atlas.cpp plate_pass.cpp
  renderer.cpp snapshot.cpp)
