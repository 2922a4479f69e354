# Fails unless FOLDER holds exactly the files that FOLDER.sha256 lists, in the format of sha256sum.
cmake_minimum_required(VERSION 3.25)

file(GLOB_RECURSE unlisted RELATIVE ${FOLDER} ${FOLDER}/*)
file(STRINGS ${FOLDER}.sha256 lines)
set(faults "")
foreach(line IN LISTS lines)
    string(SUBSTRING ${line} 0 64 expected)
    string(SUBSTRING ${line} 66 -1 name)
    list(REMOVE_ITEM unlisted ${name})
    if(NOT EXISTS ${FOLDER}/${name})
        string(APPEND faults "  removed: ${name}\n")
        continue()
    endif()
    file(SHA256 ${FOLDER}/${name} actual)
    if(NOT actual STREQUAL expected)
        string(APPEND faults "  changed: ${name}\n")
    endif()
endforeach()
foreach(name IN LISTS unlisted)
    string(APPEND faults "  added: ${name}\n")
endforeach()

if(faults)
    message(FATAL_ERROR "${FOLDER} is frozen, because it stands for what users wrote and stored with that release.\n"
                        "${faults}"
                        "Put it back as it was. A later release adds a folder of its own instead: see docs/compatibility.md.")
endif()
