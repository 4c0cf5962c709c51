cube2048_layer(shell PUBLIC cube2048_ui cube2048_render SOURCES application.cpp input_router.cpp)
