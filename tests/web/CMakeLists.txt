# Beside the site and not in it: the site's own engine libraries, with what only a test asks of them.
cube2048_wasm_module(parity LINK cube2048_coach SOURCES parity.cpp)
set_target_properties(cube2048_parity_module PROPERTIES EXCLUDE_FROM_ALL ON)
