# The tests that `./dev verify arm` runs under qemu, `./dev verify windows` under Wine, and `./dev verify gcc` with g++.
if(NOT PARLOR_CROSS_TARGET)
    find_package(GTest REQUIRED)
endif()
add_executable(test-cross ../gfx/pinned_test.cpp ../physics/pinned_test.cpp)
set_target_properties(test-cross PROPERTIES UNITY_BUILD OFF)
target_compile_options(test-cross PRIVATE -Wall -Wextra -O0)
target_include_directories(test-cross PRIVATE .. ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(test-cross PRIVATE parlor::parlor fmt::fmt GTest::gmock)
if(TARGET parlor::scene)
    target_sources(test-cross PRIVATE ../rollback/portable_test.cpp)
    target_link_libraries(test-cross PRIVATE parlor::rollback)
else()
    target_compile_definitions(test-cross PRIVATE PARLOR_TESTS_HAVE_NO_SCENES)
endif()

if(WIN32)
    target_sources(test-cross PRIVATE system_windows.cpp)
    target_compile_definitions(test-cross PRIVATE PARLOR_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
                                                  PARLOR_MAJOR_VERSION=${PROJECT_VERSION_MAJOR} NOMINMAX)
    target_link_libraries(test-cross PRIVATE gdi32 version)
    parlor_windows_program(test-cross)

    # A game with a bug, for `parlor shrink`.
    add_executable(toy ../replay/toy/toy.cpp)
    target_link_libraries(toy PRIVATE parlor::parlor)
    parlor_windows_program(toy)

    parlor_add_game(window_probe SOURCES ../window/probe/window_probe.cpp
                    TITLE "Zoë's \"星\" \\ probe" ICON ${PROJECT_SOURCE_DIR}/starter/icon.png)
else()
    target_sources(test-cross PRIVATE ../core/math_test.cpp ../core/random_test.cpp ../threads/rasterizer_test.cpp
                                      ../support/main.cpp ../support/support.cpp)
    target_compile_definitions(test-cross PRIVATE
        PARLOR_SOURCE_DIR="${PROJECT_SOURCE_DIR}" PARLOR_BINARY_DIR="${PROJECT_BINARY_DIR}")
endif()
