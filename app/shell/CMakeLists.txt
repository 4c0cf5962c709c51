cube2048_layer(shell PUBLIC cube2048_ui cube2048_render PRIVATE cube2048_assets SOURCES
  application.cpp input_router.cpp overlay_pass.cpp)
