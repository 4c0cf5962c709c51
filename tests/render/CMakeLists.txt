cube2048_test(render LINK cube2048_render SOURCES camera_test.cpp label_test.cpp theme_test.cpp)
