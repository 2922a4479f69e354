parlor_module(input SOURCES bindings.cpp input.cpp input_state.cpp key_names.cpp player_state.cpp USES core)
