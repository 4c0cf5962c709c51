# The X clipboard against xclip, under an Xvfb that each test starts.
find_package(X11 QUIET)
if(X11_FOUND AND NOT APPLE)
  cube2048_test(clipboard LINK cube2048_clipboard cube2048_platform cube2048_store glfw X11::X11
                SOURCES clipboard_test.cpp ../window/process.cpp)
  target_compile_definitions(clipboard_tests PRIVATE GLFW_INCLUDE_NONE)
endif()
