# A project of its own, because a cross build needs this program for the machine that it runs on.
cmake_minimum_required(VERSION 3.25)
project(parlor_font_table LANGUAGES CXX)

list(APPEND CMAKE_MODULE_PATH "${CMAKE_CURRENT_SOURCE_DIR}/../../cmake/modules")
if(NOT TARGET harfbuzz::harfbuzz)
    find_package(harfbuzz MODULE REQUIRED)
endif()
add_executable(parlor_font_table main.cpp)
target_compile_features(parlor_font_table PRIVATE cxx_std_20)
target_link_libraries(parlor_font_table PRIVATE harfbuzz::harfbuzz)
