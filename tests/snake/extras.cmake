target_include_directories(test-snake PRIVATE ${PROJECT_SOURCE_DIR}/games)
target_link_libraries(test-snake PRIVATE snake_game)
add_dependencies(test-snake snake)
