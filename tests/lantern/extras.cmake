target_include_directories(test-lantern PRIVATE ${PROJECT_SOURCE_DIR}/games)
target_link_libraries(test-lantern PRIVATE lantern_game)
add_dependencies(test-lantern lantern parlor_command)
