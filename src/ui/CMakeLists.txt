parlor_module(ui
    SOURCES
        background.cpp confirm_dialog.cpp containers.cpp controls.cpp declared.cpp focus.cpp geometry.cpp
        line_editor.cpp nine_patch.cpp node.cpp option_list.cpp painting.cpp pointers.cpp router_cursor.cpp
        router_events.cpp router_presses.cpp router_sticks.cpp screen_keyboard.cpp secret_filter.cpp secret_keyboard.cpp
        select.cpp spatial_focus.cpp state.cpp text_input.cpp text_input_view.cpp theme.cpp ui.cpp widget.cpp
    USES core input image gfx text)
