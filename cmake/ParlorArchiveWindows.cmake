# Gives a program its manifest, and puts its DLLs beside it.
function(parlor_windows_program name)
    set(folder "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/cross")
    set(manifest "${folder}/windows.manifest")
    # MinGW takes it only as a resource. CMake's own rule hands windres the project's paths, and it takes no quotes or
    # spaces in them.
    if(MINGW)
        set(manifest "${CMAKE_CURRENT_BINARY_DIR}/${name}_manifest.obj")
        add_custom_command(OUTPUT "${manifest}"
            COMMAND "${CMAKE_RC_COMPILER}" --output-format coff --input windows.rc --output "${manifest}"
            DEPENDS "${folder}/windows.rc" "${folder}/windows.manifest"
            WORKING_DIRECTORY "${folder}"
            COMMENT "Compiling the manifest of ${name}"
            VERBATIM)
    endif()
    target_sources(${name} PRIVATE "${manifest}")
    add_custom_command(TARGET ${name} POST_BUILD
        COMMAND "${CMAKE_COMMAND}" -E $<IF:$<BOOL:$<TARGET_RUNTIME_DLLS:${name}>>,copy_if_different,true>
                "$<TARGET_RUNTIME_DLLS:${name}>" "$<TARGET_FILE_DIR:${name}>"
        COMMAND_EXPAND_LISTS VERBATIM)
endfunction()

# parlor_add_archive(NAME PACK FILES) makes the target NAME_package, for Windows. PACK and FILES may be empty.
function(parlor_add_archive name pack files)
    parlor_windows_program(${name})
    # It opens no console of its own.
    set_target_properties(${name} PROPERTIES WIN32_EXECUTABLE ON)
    if(NOT MINGW)
        target_link_options(${name} PRIVATE LINKER:/ENTRY:mainCRTStartup)
    endif()

    set(words "$<TARGET_FILE_BASE_NAME:${name}>" ${PROJECT_VERSION} windows ${CMAKE_SYSTEM_PROCESSOR})
    list(JOIN words "-" title)
    get_property(notices GLOBAL PROPERTY PARLOR_NOTICES)
    add_custom_target(${name}_package
        COMMAND "${CMAKE_COMMAND}" "-Dprogram=$<TARGET_FILE:${name}>" "-Ddlls=$<TARGET_RUNTIME_DLLS:${name}>"
                "-Dpack=${pack}" "-Dfiles=${files}" "-Dengine_notices=${notices}" "-Dtitle=${title}"
                "-Dconfiguration=$<CONFIG>" "-Ddestination=${CMAKE_BINARY_DIR}/packages"
                "-Dwork=${CMAKE_CURRENT_BINARY_DIR}/CMakeFiles/${name}_package.work" "-DCMAKE_STRIP=${CMAKE_STRIP}"
                -P "${CMAKE_CURRENT_FUNCTION_LIST_FILE}"
        COMMENT "Packaging ${name}"
        VERBATIM)
    add_dependencies(${name}_package ${name})
endfunction()

# The rest is the script that the target runs.
if(NOT CMAKE_SCRIPT_MODE_FILE STREQUAL CMAKE_CURRENT_LIST_FILE)
    return()
endif()
cmake_minimum_required(VERSION 3.25)
include("${CMAKE_CURRENT_LIST_DIR}/ParlorFiles.cmake")

if(NOT configuration MATCHES "Rel")
    message(WARNING "${title} is not a release build, so it may be slow; configure with -DCMAKE_BUILD_TYPE=Release")
endif()
set(stage "${work}/${title}")
file(REMOVE_RECURSE "${work}")

foreach(file IN LISTS program dlls)
    cmake_path(GET file FILENAME name)
    parlor_put("${file}" "${stage}")
    if(CMAKE_STRIP)
        execute_process(COMMAND "${CMAKE_STRIP}" "${stage}/${name}" COMMAND_ERROR_IS_FATAL ANY)
    endif()
endforeach()
# An empty folder of assets has no pack.
if(EXISTS "${pack}")
    parlor_put("${pack}" "${stage}")
endif()
parlor_put("${engine_notices}" "${stage}")
file(COPY_FILE "${CMAKE_CURRENT_LIST_DIR}/notices-readme-windows.txt" "${stage}/notices/README.txt")
foreach(file IN LISTS files)
    parlor_put("${file}" "${stage}")
endforeach()

# In this locale, the zip marks its names as UTF-8.
set(ENV{LC_ALL} C.UTF-8)
execute_process(COMMAND "${CMAKE_COMMAND}" -E tar cf archive.zip --format=zip -- "${title}"
                WORKING_DIRECTORY "${work}" COMMAND_ERROR_IS_FATAL ANY)
file(MAKE_DIRECTORY "${destination}")
file(RENAME "${work}/archive.zip" "${destination}/${title}.zip")
file(REMOVE_RECURSE "${work}")
message(STATUS "Made ${destination}/${title}.zip")
