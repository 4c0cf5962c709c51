cube2048_layer(tasks PUBLIC Threads::Threads SOURCES inline_tasks.cpp thread_tasks.cpp)
