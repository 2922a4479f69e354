# parlor_write_resources(NAME FOLDER) writes a program's resource script into FOLDER, beside the files that it names.
function(parlor_write_resources name folder)
    parlor_identity_of(${name})
    string(REPLACE "\\" "\\\\" game_title "${game_title}")
    string(REPLACE "\"" "\"\"" game_title "${game_title}")
    set(numbers "")
    foreach(part MAJOR MINOR PATCH TWEAK)
        math(EXPR number "(0${PROJECT_VERSION_${part}}) % 65536")
        list(APPEND numbers ${number})
    endforeach()
    list(JOIN numbers "," numbers)
    set(icon_resources "")
    if(icon_side)
        file(READ "${icon}" depth_and_type OFFSET 24 LIMIT 2 HEX)
        if(NOT depth_and_type STREQUAL "0806")
            message(FATAL_ERROR "parlor_add_game: Windows takes only an ICON in 8-bit RGBA, which ${icon} is not. Save it "
                                "with an alpha channel, as `parlor render OLD.png -o NEW.png` does")
        endif()
        configure_file("${icon}" "${folder}/icon.png" COPYONLY)
        file(SIZE "${icon}" bytes)
        # An icon's directory has one byte for each side, where 0 means 256 or more.
        math(EXPR sides "${icon_side} * 257")
        if(icon_side GREATER 255)
            set(sides 0)
        endif()
        set(icon_resources "1 3 \"icon.png\"\n1 14 { 0, 1, 1, ${sides}, 0, 1, 32, ${bytes}L, 1 }")
    endif()
    # MinGW takes the manifest only as a resource.
    set(manifest_resource "")
    configure_file("${CMAKE_CURRENT_FUNCTION_LIST_DIR}/cross/windows.manifest" "${folder}" COPYONLY)
    if(MINGW)
        set(manifest_resource "1 24 \"windows.manifest\"")
    endif()
    configure_file("${CMAKE_CURRENT_FUNCTION_LIST_DIR}/cross/windows.rc.in" "${folder}/windows.rc" @ONLY)
endfunction()

# Gives a program its manifest, its version information and any icon, and puts its DLLs beside it.
function(parlor_windows_program name)
    set(folder "${CMAKE_CURRENT_BINARY_DIR}/${name}_resources")
    file(MAKE_DIRECTORY "${folder}")
    parlor_write_resources(${name} "${folder}")
    if(MINGW)
        # CMake's own rule hands windres the project's paths, and it takes no quotes or spaces in them.
        set(inputs "${folder}/windows.rc" "${folder}/windows.manifest")
        if(EXISTS "${folder}/icon.png")
            list(APPEND inputs "${folder}/icon.png")
        endif()
        add_custom_command(OUTPUT "${folder}.obj"
            COMMAND "${CMAKE_RC_COMPILER}" --output-format coff --input windows.rc --output "${folder}.obj"
            DEPENDS ${inputs}
            WORKING_DIRECTORY "${folder}"
            COMMENT "Compiling the resources of ${name}"
            VERBATIM)
        target_sources(${name} PRIVATE "${folder}.obj")
    else()
        target_sources(${name} PRIVATE "${folder}/windows.rc" "${folder}/windows.manifest")
    endif()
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

    parlor_add_archive_target(${name} windows-${CMAKE_SYSTEM_PROCESSOR} "${pack}" "${files}" "${CMAKE_CURRENT_FUNCTION_LIST_FILE}"
                              "-Ddlls=$<TARGET_RUNTIME_DLLS:${name}>")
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
