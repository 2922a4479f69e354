# A script: it packs `folder` into `pack`, unless that is up to date. `work` is a folder of its own.
# It also writes the source `left_out`, for the formats that are neither in the folder nor in `formats`.
# CMake writes the ZIP file itself, so a cross build needs no `parlor` command for the host.
cmake_minimum_required(VERSION 3.25)
include("${CMAKE_CURRENT_LIST_DIR}/ParlorFiles.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/ParlorFormats.cmake")

if(NOT IS_DIRECTORY "${folder}")
    message(FATAL_ERROR "There is no folder ${folder} to pack")
endif()
parlor_list_files(paths "${folder}")
if(paths STREQUAL "")
    parlor_write_left_out("${left_out}" "${formats}" "${folder}")
    # The engine takes an empty pack for a damaged one.
    file(REMOVE "${pack}")
    return()
endif()

# Any difference counts, since a file that is moved in can be older than the pack.
file(SHA1 "${CMAKE_CURRENT_LIST_DIR}/ParlorFormats.cmake" engine_formats)
set(state "${pack} ${formats} ${CMAKE_CURRENT_LIST_DIR} ${engine_formats}\n")
foreach(path IN LISTS paths)
    file(TIMESTAMP "${folder}/${path}" time "%s.%f" UTC)
    file(SIZE "${folder}/${path}" size)
    string(APPEND state "${time} ${size} ${path}\n")
endforeach()
if(EXISTS "${pack}" AND EXISTS "${left_out}" AND EXISTS "${work}/state.txt")
    file(READ "${work}/state.txt" packed_state)
    if(state STREQUAL packed_state)
        return()
    endif()
endif()

parlor_write_left_out("${left_out}" "${formats}" "${folder}" ${paths})

# Copies, because the archiver would store a link as a link.
file(REMOVE_RECURSE "${work}")
set(arguments "")
foreach(path IN LISTS paths)
    cmake_path(GET path PARENT_PATH parent)
    file(MAKE_DIRECTORY "${work}/files/${parent}")
    file(COPY_FILE "${folder}/${path}" "${work}/files/${path}")
    string(APPEND arguments "--add-file=${path}\n")
endforeach()
file(WRITE "${work}/arguments.txt" "${arguments}")

cmake_path(GET pack PARENT_PATH destination)
file(MAKE_DIRECTORY "${destination}")
set(ENV{LC_ALL} C.UTF-8)
execute_process(COMMAND "${CMAKE_COMMAND}" -E tar cf "${pack}.draft" --format=zip --files-from=../arguments.txt
                WORKING_DIRECTORY "${work}/files" COMMAND_ERROR_IS_FATAL ANY)
# In one step: a game that is running keeps the pack that it opened.
file(RENAME "${pack}.draft" "${pack}")
file(REMOVE_RECURSE "${work}/files")
file(WRITE "${work}/state.txt" "${state}")
