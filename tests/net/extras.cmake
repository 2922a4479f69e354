target_include_directories(test-net PRIVATE ${PROJECT_SOURCE_DIR}/games)
target_link_libraries(test-net PRIVATE parlor::online keep_game lantern_game rocks_game snake_game
                      $<TARGET_NAME_IF_EXISTS:topple_game>)
add_dependencies(test-net programs)
