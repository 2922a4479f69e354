find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)
parlor_find_package(SndFile REQUIRED)
include(GoogleTest)

# The flags of every test. They must be the same for all, or the precompiled header cannot be shared.
add_library(test_options INTERFACE)
target_compile_features(test_options INTERFACE cxx_std_20)
target_compile_options(test_options INTERFACE -Wall -Wextra -O0 -ffp-contract=off)
# ccache may hand clang a precompiled header that was made in another checkout, from files with other dates.
target_compile_options(test_options INTERFACE "$<$<CXX_COMPILER_ID:Clang>:SHELL:-Xclang -fno-pch-timestamp>")
target_include_directories(test_options INTERFACE . ${PROJECT_SOURCE_DIR}/include ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(test_options INTERFACE GTest::gtest GTest::gmock rapidcheck fmt::fmt)

add_library(test_support OBJECT support/main.cpp support/support.cpp)
target_link_libraries(test_support PUBLIC test_options)
target_precompile_headers(test_support PRIVATE support/precompiled.hpp)
set_source_files_properties(support/support.cpp PROPERTIES
    SKIP_PRECOMPILE_HEADERS ON
    COMPILE_DEFINITIONS "PARLOR_SOURCE_DIR=\"${PROJECT_SOURCE_DIR}\";PARLOR_BINARY_DIR=\"${PROJECT_BINARY_DIR}\"")

# Each folder with *_test.cpp files becomes the program tests/test-FOLDER, and the CTest label FOLDER.
file(GLOB folders CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */*_test.cpp)
list(TRANSFORM folders REPLACE "/.*" "")
list(REMOVE_DUPLICATES folders)
if(NOT PARLOR_HAS_PHYSICS)
    list(REMOVE_ITEM folders physics topple)
    target_compile_definitions(test_options INTERFACE PARLOR_NO_PHYSICS)
endif()
add_custom_target(tests)
foreach(folder IN LISTS folders)
    file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
    add_executable(test-${folder} ${sources})
    add_dependencies(tests test-${folder})
    target_precompile_headers(test-${folder} REUSE_FROM test_support)
    target_link_libraries(test-${folder} PRIVATE test_support parlor::parlor)
    gtest_discover_tests(test-${folder} TEST_PREFIX ${folder}. DISCOVERY_MODE PRE_TEST
                         PROPERTIES LABELS ${folder} TIMEOUT 300)
    # What a folder needs beyond that, such as the programs that it runs.
    include(${CMAKE_CURRENT_SOURCE_DIR}/${folder}/extras.cmake OPTIONAL)
endforeach()

add_subdirectory(compat)
add_subdirectory(web)
