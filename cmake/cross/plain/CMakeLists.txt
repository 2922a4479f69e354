# Builds a library from a list of its files. For a small one, that is far quicker than its own build is to configure.
cmake_minimum_required(VERSION 3.25)
project(plain LANGUAGES ${language})

add_library(${library} ${sources})
set_source_files_properties(${sources} PROPERTIES LANGUAGE ${language})
target_include_directories(${library} PRIVATE ${includes})
target_compile_options(${library} PRIVATE ${flags})
install(TARGETS ${library})
