# A user's project. The tests copy it out of the tree, with examples/hello.cpp beside it.
cmake_minimum_required(VERSION 3.25)
project(consumer LANGUAGES CXX)

find_package(parlor 1.0 REQUIRED)

add_executable(hello hello.cpp)
target_link_libraries(hello PRIVATE parlor::parlor)
# Not as system headers, whose warnings would be hidden.
set_target_properties(hello PROPERTIES NO_SYSTEM_FROM_IMPORTED ON)
target_compile_options(hello PRIVATE -Wall -Wextra -Werror)
