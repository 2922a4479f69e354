# Each NAME_fuzzer.cpp becomes the libFuzzer program fuzz-NAME.
file(GLOB sources CONFIGURE_DEPENDS *_fuzzer.cpp)
foreach(source IN LISTS sources)
    string(REGEX REPLACE ".*/(.*)_fuzzer.cpp" "fuzz-\\1" name ${source})
    add_executable(${name} ${source})
    target_include_directories(${name} PRIVATE ${PROJECT_SOURCE_DIR}/src ${PROJECT_SOURCE_DIR}/tests)
    target_link_libraries(${name} PRIVATE parlor::parlor)
    target_link_options(${name} PRIVATE -fsanitize=fuzzer)
endforeach()
# This takes the parsers alone. The target parlor::net would also replace `operator new`, which the sanitizer needs.
target_sources(fuzz-match_message PRIVATE ${PROJECT_SOURCE_DIR}/src/net/protocol/input_frame.cpp
    ${PROJECT_SOURCE_DIR}/src/net/protocol/match_log.cpp ${PROJECT_SOURCE_DIR}/src/net/protocol/messages.cpp
    ${PROJECT_SOURCE_DIR}/src/net/transport/link.cpp)
