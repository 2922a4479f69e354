# Gives one of Parlor's own targets its warnings and its place in the build folder.
function(parlor_target_defaults target)
    set_target_properties(${target} PROPERTIES CXX_EXTENSIONS OFF RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
    target_compile_options(${target} PRIVATE
        -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion -Wold-style-cast -Wnon-virtual-dtor
        $<$<BOOL:${PARLOR_WERROR}>:-Werror>)
    # At -O3, which another project's release build has, g++ 12 warns wrongly of "a" + std::string.
    if(NOT PROJECT_IS_TOP_LEVEL)
        target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-restrict>)
    endif()
endfunction()

if(WIN32)
    include(${CMAKE_CURRENT_LIST_DIR}/cross/WindowsModule.cmake)
elseif(EMSCRIPTEN)
    include(${CMAKE_CURRENT_LIST_DIR}/cross/WebModule.cmake)
endif()

# parlor_module(NAME SOURCES file... [USES module...] [LINKS library...]) makes the static library parlor::NAME.
# More sources follow DESKTOP, POSIX, WINDOWS and WEB, and more libraries DESKTOP_LINKS. The web is not POSIX.
function(parlor_module name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;DESKTOP;POSIX;WINDOWS;WEB;USES;LINKS;DESKTOP_LINKS")
    set(target parlor_${name})
    add_library(${target} STATIC ${arg_SOURCES})
    add_library(parlor::${name} ALIAS ${target})
    parlor_target_defaults(${target})
    set_target_properties(${target} PROPERTIES EXPORT_NAME ${name} POSITION_INDEPENDENT_CODE ON)
    target_compile_features(${target} PUBLIC cxx_std_20)
    target_compile_options(${target}
        # A fused multiply-add rounds differently, so games must not get one either.
        PUBLIC -ffp-contract=off
        # A game that names no build type still gets a fast engine.
        PRIVATE -fno-math-errno $<$<NOT:$<BOOL:${WIN32}>>:-fno-semantic-interposition> $<$<CONFIG:>:-O2>)
    target_include_directories(${target}
        PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include> $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>
        PRIVATE ${PROJECT_SOURCE_DIR}/src)
    list(TRANSFORM arg_USES PREPEND parlor::)
    target_link_libraries(${target} PUBLIC ${arg_USES} PRIVATE PkgConfig::parlor_fmt ${arg_LINKS})
    if(EMSCRIPTEN)
        parlor_web_module(${target} ${arg_WEB})
        return()
    endif()
    target_sources(${target} PRIVATE ${arg_DESKTOP})
    target_link_libraries(${target} PRIVATE ${arg_DESKTOP_LINKS})
    if(WIN32)
        parlor_windows_module(${target} ${arg_WINDOWS})
    else()
        target_sources(${target} PRIVATE ${arg_POSIX})
    endif()
endfunction()

# parlor_program(NAME file...) makes bin/NAME, on the public API, as part of the target `programs`.
function(parlor_program name)
    add_executable(${name} ${ARGN})
    parlor_target_defaults(${name})
    target_link_libraries(${name} PRIVATE parlor::parlor)
    add_dependencies(programs ${name})
    if(EMSCRIPTEN AND PARLOR_PROGRAM_FILES)
        set(pack "$<TARGET_FILE_DIR:${name}>/${name}.pak")
        parlor_add_pack(${name} "${PARLOR_PROGRAM_FILES}" "${pack}")
        parlor_add_archive(${name} "${pack}" "")
    elseif(WIN32 OR EMSCRIPTEN)
        parlor_add_archive(${name} "" "${PARLOR_PROGRAM_FILES}")
    endif()
endfunction()

# Whatever links the modules must carry these notices. The installed package has a copy.
include(${CMAKE_CURRENT_LIST_DIR}/ParlorNotices.cmake)
parlor_write_engine_notices(${PROJECT_BINARY_DIR}/notices)
set_property(GLOBAL PROPERTY PARLOR_NOTICES ${PROJECT_BINARY_DIR}/notices)
