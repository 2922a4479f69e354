# The program that `./dev verify web` questions in a browser. On the desktop it gives the answers to compare with.
add_executable(page_probe EXCLUDE_FROM_ALL probe.cpp)
set_target_properties(page_probe PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
target_include_directories(page_probe PRIVATE .. ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(page_probe PRIVATE parlor::parlor)
if(EMSCRIPTEN)
    parlor_add_archive(page_probe "" "")
endif()
