cmake_minimum_required(VERSION 3.25)
include(compiler.cmake)
project(starter_game VERSION 0.1.0 LANGUAGES CXX)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Release, RelWithDebInfo or Debug" FORCE)
endif()
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

set(PARLOR_GIT_URL "" CACHE STRING "Builds Parlor from this repository, in place of an installed one")
set(PARLOR_GIT_TAG origin/HEAD CACHE STRING "The commit or tag to take from it")
if(PARLOR_GIT_URL)
    include(FetchContent)
    FetchContent_Declare(parlor GIT_REPOSITORY "${PARLOR_GIT_URL}" GIT_TAG "${PARLOR_GIT_TAG}")
    FetchContent_MakeAvailable(parlor)
else()
    # `parlor new` notes there where Parlor is on this machine.
    if(EXISTS "${PROJECT_SOURCE_DIR}/.parlor-prefix")
        file(READ "${PROJECT_SOURCE_DIR}/.parlor-prefix" prefix)
        string(STRIP "${prefix}" prefix)
    endif()
    find_package(parlor 2.0 REQUIRED HINTS "${prefix}" NO_CMAKE_FIND_ROOT_PATH)
endif()

# All but main() is a library, so that the test can play the game and look at its state.
add_library(starter_game_code STATIC src/game.cpp)
target_include_directories(starter_game_code PUBLIC src)
target_compile_definitions(starter_game_code PRIVATE GAME_VERSION="${PROJECT_VERSION}")
# parlor::rollback turns snapshots on: replays seek at once, F4 rewinds, and the sync test can run.
target_link_libraries(starter_game_code PUBLIC parlor::parlor parlor::rollback)

# Games on one site, such as itch.io, share a browser's storage. The key keeps this one's saves apart; never change it.
parlor_add_game(starter_game WEB_STORAGE_KEY 0000000000000000
                TITLE "Starter Game" ICON icon.png
                SOURCES src/main.cpp ASSETS assets LIBRARIES starter_game_code)

enable_testing()
add_executable(starter_game_test tests/game_test.cpp)
target_link_libraries(starter_game_test PRIVATE starter_game_code)
add_test(NAME game COMMAND starter_game_test WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}")

# With a precompiled header and a fast linker, an edit is playing within two seconds.
option(QUICK_REBUILDS "Precompile Parlor's headers, and link with lld" OFF)
if(QUICK_REBUILDS)
    target_precompile_headers(starter_game_code PRIVATE <parlor/parlor.hpp>)
    target_precompile_headers(starter_game REUSE_FROM starter_game_code)
    parlor_use_fast_linker(starter_game starter_game_test)
endif()

# Warnings are errors in this project's own targets, and not in the libraries that you add.
foreach(target starter_game_code starter_game starter_game_test)
    set_target_properties(${target} PROPERTIES COMPILE_WARNING_AS_ERROR ON)
    if(MSVC)
        target_compile_options(${target} PRIVATE /W3 /utf-8)
    else()
        target_compile_options(${target} PRIVATE
            -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion -Wold-style-cast -Wnon-virtual-dtor
            # g++ 12 warns wrongly of "a" + std::string.
            $<$<CXX_COMPILER_ID:GNU>:-Wno-restrict>)
    endif()
endforeach()
