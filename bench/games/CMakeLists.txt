# This folder is also a project of its own, so that it can be built on an older release.
cmake_minimum_required(VERSION 3.25)
if(NOT TARGET parlor::parlor)
    project(bench_games CXX)
    find_package(parlor REQUIRED)
endif()

add_executable(bench-games games.cpp)
target_link_libraries(bench-games PRIVATE parlor::parlor)
