# parlor_list_files(OUT FOLDER [GLOB OPTION...]) gives the sorted paths of a folder's files, counted from that folder.
# What is hidden, by a leading dot, is left out.
function(parlor_list_files out folder)
    string(REGEX REPLACE "([][*?])" "[\\1]" pattern "${folder}")
    file(GLOB_RECURSE paths FOLLOW_SYMLINKS ${ARGN} RELATIVE "${folder}" "${pattern}/*")
    list(FILTER paths EXCLUDE REGEX "(^|/)\\.")
    foreach(path IN LISTS paths)
        # CMake's lists cannot hold these.
        if(NOT EXISTS "${folder}/${path}" OR path MATCHES "^ | $")
            message(FATAL_ERROR "${folder}: cannot take \"${path}\"; a link must lead to a file, and a name must have "
                                "no semicolon, no backslash, no bracket without its pair, and no space at either end")
        endif()
    endforeach()
    set(${out} "${paths}" PARENT_SCOPE)
endfunction()
