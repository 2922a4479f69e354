parlor_add_game(window_probe SOURCES ${CMAKE_CURRENT_LIST_DIR}/probe/window_probe.cpp
                ICON ${PROJECT_SOURCE_DIR}/starter/icon.png)
set_target_properties(window_probe PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
add_dependencies(test-window window_probe probe)
