find_package(Python3 3.9 REQUIRED COMPONENTS Interpreter)

add_test(NAME Layers.EveryIncludeIsAllowed
         COMMAND Python3::Interpreter "${CMAKE_CURRENT_SOURCE_DIR}/check_layers.py")
add_test(NAME Layers.APlantedIncludeIsCaught
         COMMAND Python3::Interpreter -B "${CMAKE_CURRENT_SOURCE_DIR}/planted_test.py")
set_tests_properties(Layers.EveryIncludeIsAllowed Layers.APlantedIncludeIsCaught
                     PROPERTIES LABELS layers TIMEOUT 300)
