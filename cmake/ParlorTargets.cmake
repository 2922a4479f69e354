include(CheckLinkerFlag)
include(${CMAKE_CURRENT_LIST_DIR}/cross/WebModule.cmake)
include(${CMAKE_CURRENT_LIST_DIR}/cross/WindowsModule.cmake)

# Parlor's sources are no C++ modules, so CMake need not scan them for imports.
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
# Each target is compiled as one file, so that its headers are read, and its templates instantiated, only once.
set(CMAKE_UNITY_BUILD ${PARLOR_UNITY})
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)
set(PARLOR_EDITED "" CACHE STRING "Source files that are being edited, which are compiled alone so that they rebuild quickly")

if(PROJECT_IS_TOP_LEVEL AND CMAKE_SYSTEM_NAME STREQUAL "Linux" AND NOT CMAKE_CROSSCOMPILING)
    check_linker_flag(CXX -fuse-ld=lld PARLOR_HAS_LLD)
    if(PARLOR_HAS_LLD)
        add_link_options(-fuse-ld=lld)
    endif()
endif()

# parlor_compile_options(TARGET PRIVATE|PUBLIC flag...) adds flags of clang and g++, in the form that the compiler takes.
# A game that another compiler builds does not inherit them.
function(parlor_compile_options target scope)
    if(CMAKE_CXX_COMPILER_FRONTEND_VARIANT STREQUAL "MSVC")
        list(TRANSFORM ARGN PREPEND /clang:)
    endif()
    foreach(flag IN LISTS ARGN)
        target_compile_options(${target} ${scope} $<$<COMPILE_LANG_AND_ID:CXX,GNU,Clang,AppleClang>:${flag}>)
    endforeach()
endfunction()

# Gives one of Parlor's own targets its warnings and its place in the build folder.
function(parlor_target_defaults target)
    set_target_properties(${target} PROPERTIES CXX_EXTENSIONS OFF RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin
                                               COMPILE_WARNING_AS_ERROR ${PARLOR_WERROR})
    parlor_compile_options(${target} PRIVATE
        -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion -Wold-style-cast -Wnon-virtual-dtor)
    if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
        # g++ takes a file in a unity build for a header, and warns of the linkage of what is private to it.
        # At -O3, which another project's release build has, g++ 12 also warns wrongly of "a" + std::string.
        target_compile_options(${target} PRIVATE -Wno-subobject-linkage -Wno-restrict)
    endif()
endfunction()

# parlor_link_privately(TARGET library...) takes only the include path of those in PARLOR_HEADER_LIBRARIES, so that
# the installed package does not ask for them.
function(parlor_link_privately target)
    foreach(library IN LISTS ARGN)
        if(library IN_LIST PARLOR_HEADER_LIBRARIES)
            target_include_directories(${target} SYSTEM PRIVATE $<TARGET_PROPERTY:${library},INTERFACE_INCLUDE_DIRECTORIES>)
        else()
            target_link_libraries(${target} PRIVATE ${library})
        endif()
    endforeach()
endfunction()

# parlor_keep_symbol(TARGET SYMBOL) makes the target's users link the file with that C function, which nothing calls.
function(parlor_keep_symbol target symbol)
    if(CMAKE_CXX_COMPILER_FRONTEND_VARIANT STREQUAL "MSVC" OR CMAKE_CXX_SIMULATE_ID STREQUAL "MSVC")
        target_link_options(${target} INTERFACE LINKER:/INCLUDE:${symbol})
    elseif(APPLE)
        target_link_options(${target} INTERFACE LINKER:-u,_${symbol})
    else()
        target_link_options(${target} INTERFACE LINKER:--undefined=${symbol})
    endif()
endfunction()

# parlor_compile_alone(file...) keeps source files out of the unity build.
function(parlor_compile_alone)
    set_source_files_properties(${ARGN} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
endfunction()

# Takes the files in PARLOR_EDITED out of the unity files of every target in a folder, and in those below it.
function(parlor_compile_edited_alone folder)
    list(TRANSFORM PARLOR_EDITED PREPEND ${PROJECT_SOURCE_DIR}/ OUTPUT_VARIABLE files)
    set_property(SOURCE ${files} DIRECTORY ${folder} PROPERTY SKIP_UNITY_BUILD_INCLUSION ON)
    get_directory_property(children DIRECTORY ${folder} SUBDIRECTORIES)
    foreach(child IN LISTS children)
        parlor_compile_edited_alone(${child})
    endforeach()
endfunction()

# The first module makes the precompiled header, and the others reuse it.
function(parlor_precompile_headers target)
    if(NOT PARLOR_UNITY OR NOT CMAKE_CXX_COMPILER_ID MATCHES "Clang")
        return()
    endif()
    # ccache may hand clang a precompiled header that was made in another checkout, from files with other dates.
    target_compile_options(${target} PRIVATE "SHELL:-Xclang -fno-pch-timestamp")
    if(target STREQUAL "parlor_core")
        target_precompile_headers(${target} PRIVATE ${PROJECT_SOURCE_DIR}/src/core/precompiled.hpp)
    else()
        target_precompile_headers(${target} REUSE_FROM parlor_core)
    endif()
endfunction()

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
    # A fused multiply-add rounds differently, so games must not get one either.
    parlor_compile_options(${target} PUBLIC -ffp-contract=off)
    parlor_compile_options(${target} PRIVATE -fno-math-errno -ffunction-sections -fdata-sections)
    # A game that names no build type still gets a fast engine.
    if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
        parlor_compile_options(${target} PRIVATE -O2)
    endif()
    target_include_directories(${target}
        PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include> $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>
        PRIVATE ${PROJECT_SOURCE_DIR}/src)
    list(TRANSFORM arg_USES PREPEND parlor::)
    target_link_libraries(${target} PUBLIC ${arg_USES})
    parlor_link_privately(${target} fmt::fmt ${arg_LINKS})
    parlor_precompile_headers(${target})
    if(EMSCRIPTEN)
        parlor_web_module(${target} ${arg_WEB})
        return()
    endif()
    target_sources(${target} PRIVATE ${arg_DESKTOP})
    parlor_link_privately(${target} ${arg_DESKTOP_LINKS})
    if(WIN32)
        parlor_windows_module(${target} ${arg_WINDOWS})
        return()
    endif()
    target_sources(${target} PRIVATE ${arg_POSIX})
    # A program keeps only the code, and the shared libraries, that it can reach.
    if(APPLE)
        target_link_options(${target} INTERFACE LINKER:-dead_strip,-dead_strip_dylibs)
    else()
        target_compile_options(${target} PRIVATE -fno-semantic-interposition)
        target_link_options(${target} INTERFACE LINKER:--gc-sections,--as-needed)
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
