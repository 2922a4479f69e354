target_include_directories(test-keep PRIVATE ${PROJECT_SOURCE_DIR}/games)
target_link_libraries(test-keep PRIVATE keep_game)
add_dependencies(test-keep keep parlor_command)
