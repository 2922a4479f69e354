add_executable(toy ${CMAKE_CURRENT_LIST_DIR}/toy/toy.cpp)
target_link_libraries(toy PRIVATE parlor::parlor)
set_target_properties(toy PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
add_dependencies(test-replay toy parlor_command)
