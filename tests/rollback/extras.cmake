target_include_directories(test-rollback PRIVATE ${PROJECT_SOURCE_DIR}/games)
target_link_libraries(test-rollback PRIVATE parlor::rollback keep_game lantern_game rocks_game snake_game
                      $<TARGET_NAME_IF_EXISTS:topple_game>)

# A game with a factory that does not link the module.
add_executable(unlinked ${PROJECT_SOURCE_DIR}/examples/rewind.cpp)
target_link_libraries(unlinked PRIVATE parlor::parlor)
set_target_properties(unlinked PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
add_dependencies(test-rollback unlinked programs)
