add_executable(probe ${CMAKE_CURRENT_LIST_DIR}/probe/probe.cpp)
target_link_libraries(probe PRIVATE parlor::parlor)
set_target_properties(probe PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
add_dependencies(test-engine probe example-hello)
# SDL's headers without its compile flags, which would not match the precompiled header's.
target_include_directories(test-engine SYSTEM PRIVATE $<TARGET_PROPERTY:SDL2::SDL2,INTERFACE_INCLUDE_DIRECTORIES>)
