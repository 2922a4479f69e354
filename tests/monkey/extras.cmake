target_include_directories(test-monkey PRIVATE ${PROJECT_SOURCE_DIR}/games)
target_link_libraries(test-monkey PRIVATE keep_game lantern_game rocks_game snake_game
                      $<TARGET_NAME_IF_EXISTS:topple_game>)
