parlor_module(ui
    SOURCES
        child_index.cpp geometry.cpp immediate.cpp node.cpp state.cpp ui.cpp widget.cpp widget_layer.cpp
        input/drag_and_drop.cpp input/focus.cpp input/grid_focus.cpp input/pointers.cpp input/router_cursor.cpp
        input/router_events.cpp input/router_presses.cpp input/router_sticks.cpp input/spatial_focus.cpp
        input/tooltips.cpp
        look/background.cpp look/nine_patch.cpp look/painting.cpp look/theme.cpp
        text/line_editor.cpp text/screen_keyboard.cpp text/secret_filter.cpp text/secret_keyboard.cpp
        text/text_input.cpp text/text_input_view.cpp
        widgets/cells.cpp widgets/confirm_dialog.cpp widgets/containers.cpp widgets/controls.cpp widgets/item_slot.cpp
        widgets/list_view.cpp widgets/option_list.cpp widgets/scroller.cpp widgets/select.cpp widgets/tab_view.cpp
    USES core input image gfx text)
