# parlor_add_archive(NAME PACK FILES) makes the target NAME_package, for Linux. PACK and FILES may be empty.
function(parlor_add_archive name pack files)
    include(CheckLinkerFlag)
    # An RPATH, unlike a RUNPATH, also serves the libraries that the program's libraries need.
    set_property(TARGET ${name} APPEND PROPERTY BUILD_RPATH "$ORIGIN/lib")
    target_link_options(${name} PRIVATE LINKER:--disable-new-dtags LINKER:--as-needed)
    # Unlike GNU ld, lld also drops a shared library that only unreachable code calls.
    if(CMAKE_CXX_COMPILER_ID STREQUAL "Clang" AND NOT CMAKE_EXE_LINKER_FLAGS MATCHES "-fuse-ld")
        check_linker_flag(CXX -fuse-ld=lld PARLOR_HAS_LLD)
        target_link_options(${name} PRIVATE $<$<BOOL:${PARLOR_HAS_LLD}>:-fuse-ld=lld>)
    endif()

    parlor_add_archive_target(${name} linux-${CMAKE_SYSTEM_PROCESSOR} "${pack}" "${files}" "${CMAKE_CURRENT_FUNCTION_LIST_FILE}"
                              "-DCMAKE_OBJDUMP=${CMAKE_OBJDUMP}")
endfunction()

# The rest is the script that the target runs.
if(NOT CMAKE_SCRIPT_MODE_FILE STREQUAL CMAKE_CURRENT_LIST_FILE)
    return()
endif()
cmake_minimum_required(VERSION 3.25...4.4)
include("${CMAKE_CURRENT_LIST_DIR}/ParlorFiles.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/ParlorNotices.cmake")

# A process has one copy of each library, and a carried one would win. So these stay the player's own, as the graphics
# and sound drivers may need newer ones than the game was built with: the C and C++ runtimes, zlib and zstd; and SDL,
# with all that it loads.
set(base_system "^ld-linux" "^lib(c|m|mvec|dl|rt|pthread|resolv|util|z|zstd)\\.so\\.")
# A C++ runtime from outside the system's folders, such as conda's, is newer than the player's, and so is carried.
set(system_runtime "^/(usr/)?lib.*/lib(gcc_s|stdc\\+\\+)\\.so\\.")

function(libraries_of out)
    file(GET_RUNTIME_DEPENDENCIES ${ARGN} POST_EXCLUDE_REGEXES ${system_runtime}
         RESOLVED_DEPENDENCIES_VAR found UNRESOLVED_DEPENDENCIES_VAR lost)
    if(lost)
        message(FATAL_ERROR "${program} needs libraries that cannot be found: ${lost}")
    endif()
    set(${out} "${found}" PARENT_SCOPE)
endfunction()

function(libraries_to_carry out)
    set(left_out ${base_system} "^libSDL2-")
    libraries_of(own EXECUTABLES "${program}" PRE_EXCLUDE_REGEXES ${left_out})
    libraries_of(sdl EXECUTABLES "${program}" PRE_INCLUDE_REGEXES "^libSDL2-" PRE_EXCLUDE_REGEXES ".")
    if(sdl)
        libraries_of(brought LIBRARIES ${sdl} PRE_EXCLUDE_REGEXES ${base_system})
        foreach(library IN LISTS brought)
            cmake_path(GET library FILENAME name)
            string(REGEX REPLACE "[.+]" "[\\0]" name "${name}")
            list(FILTER own EXCLUDE REGEX "/${name}$")
        endforeach()
    endif()
    set(${out} "${own}" PARENT_SCOPE)
endfunction()

if(NOT configuration MATCHES "Rel")
    message(WARNING "${title} is not a release build, so it may be slow; configure with -DCMAKE_BUILD_TYPE=Release")
endif()
set(stage "${work}/${title}")
file(REMOVE_RECURSE "${work}")
file(MAKE_DIRECTORY "${stage}/lib" "${stage}/notices")

cmake_path(GET program FILENAME name)
parlor_put("${program}" "${stage}")
file(RPATH_SET FILE "${stage}/${name}" NEW_RPATH "$ORIGIN/lib")
if(CMAKE_STRIP)
    execute_process(COMMAND "${CMAKE_STRIP}" "${stage}/${name}" COMMAND_ERROR_IS_FATAL ANY)
endif()
# An empty folder of assets has no pack.
if(EXISTS "${pack}")
    parlor_put("${pack}" "${stage}")
endif()

libraries_to_carry(libraries)
foreach(library IN LISTS libraries)
    cmake_path(GET library FILENAME name)
    parlor_put("${library}" "${stage}/lib")
    # A search path of its own would lead to the builder's folders, and hide the program's.
    file(RPATH_REMOVE FILE "${stage}/lib/${name}")
endforeach()

file(COPY "${engine_notices}/" DESTINATION "${stage}/notices")
file(COPY_FILE "${CMAKE_CURRENT_LIST_DIR}/notices-readme.txt" "${stage}/notices/README.txt")
parlor_write_notices("${stage}/notices" ${libraries})
if(EXISTS "${stage}/notices/missing.txt")
    file(STRINGS "${stage}/notices/missing.txt" missing ENCODING UTF-8)
    list(JOIN missing ", " missing)
    message(WARNING "dpkg has no notice for these parts of ${title}: ${missing}. Unless they are your own, give "
                    "their licences as FILES to parlor_add_game.")
    file(REMOVE "${stage}/notices/missing.txt")
endif()

foreach(file IN LISTS files)
    parlor_put("${file}" "${stage}")
endforeach()

execute_process(COMMAND chmod -R u+w,a+rX,go-w "${stage}" COMMAND_ERROR_IS_FATAL ANY)
set(ENV{LC_ALL} C.UTF-8)
execute_process(COMMAND "${CMAKE_COMMAND}" -E tar czf archive.tar.gz -- "${title}"
                WORKING_DIRECTORY "${work}" COMMAND_ERROR_IS_FATAL ANY)
file(MAKE_DIRECTORY "${destination}")
file(RENAME "${work}/archive.tar.gz" "${destination}/${title}.tar.gz")
file(REMOVE_RECURSE "${work}")
message(STATUS "Made ${destination}/${title}.tar.gz")
