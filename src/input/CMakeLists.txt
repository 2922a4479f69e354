parlor_module(input
    SOURCES bindings.cpp button_labels.cpp control.cpp control_names.cpp
            input.cpp input_json.cpp input_state.cpp key_names.cpp
            keyboard_layout.cpp player.cpp player_state.cpp roster.cpp typing.cpp
    USES core)
