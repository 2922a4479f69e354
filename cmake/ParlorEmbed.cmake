include("${CMAKE_CURRENT_LIST_DIR}/ParlorFiles.cmake")

# parlor_embed(TARGET NAME FOLDER [file...]) builds a folder's files into a target: those named, or else all that are
# not hidden by a leading dot. Its sources can then include "NAME.hpp", which declares `parlor::SharedFiles NAME()`.
function(parlor_embed target name folder)
    if(NOT name MATCHES "^[A-Za-z_][A-Za-z0-9_]*$")
        message(FATAL_ERROR "parlor_embed: \"${name}\" cannot name a C++ function")
    endif()
    cmake_path(ABSOLUTE_PATH folder NORMALIZE)
    if(NOT IS_DIRECTORY "${folder}")
        message(FATAL_ERROR "parlor_embed: there is no folder ${folder}")
    endif()

    if(ARGC GREATER 3)
        set(paths ${ARGN})
    else()
        parlor_list_files(paths "${folder}" CONFIGURE_DEPENDS)
    endif()
    if(NOT paths)
        message(FATAL_ERROR "parlor_embed: there are no files in ${folder}")
    endif()
    list(TRANSFORM paths PREPEND "${folder}/" OUTPUT_VARIABLE files)

    set(base "${CMAKE_CURRENT_BINARY_DIR}/${target}_embedded/${name}")
    # These change only if their content does, so that a file's coming or going makes the source anew.
    file(CONFIGURE OUTPUT "${base}.list" CONTENT "@paths@" @ONLY)
    file(CONFIGURE OUTPUT "${base}.hpp" @ONLY
         CONTENT "#pragma once\n\n#include <parlor/files/file_system.hpp>\n\nparlor::SharedFiles @name@();\n")
    add_custom_command(OUTPUT "${base}.cpp"
        COMMAND ${CMAKE_COMMAND} "-Dname=${name}" "-Dfolder=${folder}" "-Dbase=${base}"
                -P "${CMAKE_CURRENT_FUNCTION_LIST_FILE}"
        DEPENDS ${files} "${base}.list" "${CMAKE_CURRENT_FUNCTION_LIST_FILE}"
        COMMENT "Embedding ${name}"
        VERBATIM)
    target_sources(${target} PRIVATE "${base}.cpp")
    set_source_files_properties("${base}.cpp" PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
    target_include_directories(${target} PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/${target}_embedded")
endfunction()

# As a script, this writes the source. String literals compile far faster than lists of numbers.
if(CMAKE_SCRIPT_MODE_FILE STREQUAL CMAKE_CURRENT_LIST_FILE)
    file(READ "${base}.list" paths)
    string(STRIP "${paths}" paths)
    file(WRITE "${base}.draft" "#include \"${name}.hpp\"\n\n"
         "#pragma GCC diagnostic ignored \"-Woverlength-strings\"\n\nparlor::SharedFiles ${name}() {\n"
         "    using namespace std::string_view_literals;\n    static constexpr parlor::MemoryFile files[] = {\n")
    foreach(path IN LISTS paths)
        file(READ "${folder}/${path}" content HEX)
        string(HEX "${path}" path)
        string(REGEX REPLACE "(..)" "\\\\x\\1" path "${path}")
        string(REGEX REPLACE "(..)" "\\\\x\\1" content "${content}")
        file(APPEND "${base}.draft" "        {\"${path}\"sv, \"${content}\"sv},\n")
    endforeach()
    file(APPEND "${base}.draft" "    };\n    return parlor::embedded_files(files, \"${name}\");\n}\n")
    file(RENAME "${base}.draft" "${base}.cpp")
endif()
