target_include_directories(test-rocks PRIVATE ${PROJECT_SOURCE_DIR}/games)
target_link_libraries(test-rocks PRIVATE rocks_game)
add_dependencies(test-rocks rocks)
