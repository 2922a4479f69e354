target_include_directories(test-topple PRIVATE ${PROJECT_SOURCE_DIR}/games)
target_link_libraries(test-topple PRIVATE topple_game)
