target_link_libraries(test-dev PRIVATE parlor::rollback)
add_dependencies(test-dev programs)
