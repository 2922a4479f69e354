# Finds the source of Box2D 2.4.1, which the module `physics` compiles into itself. PARLOR_BOX2D_FOLDER is where it is,
# and PARLOR_HAS_PHYSICS says whether it was found.
set(PARLOR_BOX2D_SOURCE "" CACHE STRING "The source of Box2D 2.4.1: a folder, an archive or a URL")
# The build folder keeps the environment's, since CMake may run again from a shell that lacks it.
if(NOT PARLOR_BOX2D_SOURCE)
    set_property(CACHE PARLOR_BOX2D_SOURCE PROPERTY VALUE "$ENV{PARLOR_BOX2D_SOURCE}")
endif()

# parlor_unpack_box2d(OUT ARCHIVE|URL) unpacks the source into the build folder, once.
function(parlor_unpack_box2d out archive)
    include(FetchContent)
    # That subfolder does not exist, so Box2D's own build is not added.
    FetchContent_Declare(parlor_box2d URL "${archive}" DOWNLOAD_EXTRACT_TIMESTAMP OFF SOURCE_SUBDIR none)
    FetchContent_MakeAvailable(parlor_box2d)
    set(${out} "${parlor_box2d_SOURCE_DIR}" PARENT_SCOPE)
endfunction()

# parlor_find_box2d(OUT WHY_NOT) gives the folder of the source, or else the reason why there is none.
function(parlor_find_box2d out why_not)
    find_program(parlor_apt_get apt-get NO_CACHE NO_CMAKE_FIND_ROOT_PATH)
    set(folder "${PARLOR_BOX2D_SOURCE}")
    if(folder MATCHES "^[a-z]+://")
        parlor_unpack_box2d(folder "${folder}")
    elseif(folder)
        cmake_path(ABSOLUTE_PATH folder BASE_DIRECTORY "${CMAKE_SOURCE_DIR}")
        if(NOT EXISTS "${folder}")
            message(FATAL_ERROR "PARLOR_BOX2D_SOURCE is \"${folder}\", but there is no such folder or archive.")
        elseif(NOT IS_DIRECTORY "${folder}")
            parlor_unpack_box2d(folder "${folder}")
        endif()
    elseif(EXISTS "${PROJECT_SOURCE_DIR}/box2d")
        # The installed package carries a copy beside the engine's source.
        set(folder "${PROJECT_SOURCE_DIR}/box2d")
    elseif(NOT parlor_apt_get)
        set(${why_not} "This system has no apt." PARENT_SCOPE)
        return()
    else()
        execute_process(COMMAND "${CMAKE_COMMAND}" -P "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/cross/FetchBox2D.cmake"
                        RESULT_VARIABLE failed OUTPUT_VARIABLE output ERROR_VARIABLE errors)
        if(failed OR NOT output MATCHES "Box2D's source is in ([^\n]+)")
            set(${why_not} "${errors}" PARENT_SCOPE)
            return()
        endif()
        set(folder "${CMAKE_MATCH_1}")
    endif()

    set(version "")
    if(EXISTS "${folder}/CMakeLists.txt")
        file(STRINGS "${folder}/CMakeLists.txt" version REGEX "^project\\(box2d VERSION 2\\.4\\.1\\)")
    endif()
    if(NOT version)
        message(FATAL_ERROR "\"${folder}\" is not the source of Box2D 2.4.1, and no other version gives the same "
                            "results. Set PARLOR_BOX2D_SOURCE to a folder, an archive or a URL of that version.")
    endif()
    set(${out} "${folder}" PARENT_SCOPE)
endfunction()

set(PARLOR_BOX2D_FOLDER "")
parlor_find_box2d(PARLOR_BOX2D_FOLDER parlor_box2d_error)
if(PARLOR_BOX2D_FOLDER)
    set(PARLOR_HAS_PHYSICS ON CACHE INTERNAL "Whether the engine has rigid bodies")
    return()
endif()

set(PARLOR_HAS_PHYSICS OFF CACHE INTERNAL "")
set(parlor_severity WARNING)
if(PARLOR_WERROR OR PARLOR_PINNED_TESTS OR PARLOR_BENCH)
    set(parlor_severity FATAL_ERROR)
endif()
message(${parlor_severity} "Rigid bodies are left out, as apt could not get the source of Box2D 2.4.1. To have them, "
        "download that release of Box2D, and set PARLOR_BOX2D_SOURCE to its folder, its archive or its URL, in the "
        "environment or with -D.\n${parlor_box2d_error}")
