cmake_policy(VERSION 3.25)
include("${CMAKE_CURRENT_LIST_DIR}/ParlorIdentity.cmake")

# parlor_add_archive_target(NAME SYSTEM PACK FILES SCRIPT [-DNAME=VALUE...]) makes the target NAME_package, which runs
# the script with what every system's needs, and with those definitions.
function(parlor_add_archive_target name system pack files script)
    set(words "$<TARGET_FILE_BASE_NAME:${name}>" ${PROJECT_VERSION} ${system})
    list(JOIN words "-" title)
    get_property(notices GLOBAL PROPERTY PARLOR_NOTICES)
    add_custom_target(${name}_package
        COMMAND "${CMAKE_COMMAND}" "-Dprogram=$<TARGET_FILE:${name}>" "-Dpack=${pack}" "-Dfiles=${files}"
                "-Dengine_notices=${notices}" "-Dtitle=${title}" "-Dconfiguration=$<CONFIG>"
                "-Ddestination=${CMAKE_BINARY_DIR}/packages" "-DCMAKE_STRIP=${CMAKE_STRIP}"
                "-Dwork=${CMAKE_CURRENT_BINARY_DIR}/CMakeFiles/${name}_package.work" ${ARGN} -P "${script}"
        COMMENT "Packaging ${name}"
        VERBATIM)
    add_dependencies(${name}_package ${name})
endfunction()

# Each system that has archives supplies parlor_add_archive(NAME PACK FILES), which makes the target NAME_package.
if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
    include("${CMAKE_CURRENT_LIST_DIR}/ParlorArchiveLinux.cmake")
elseif(WIN32)
    include("${CMAKE_CURRENT_LIST_DIR}/ParlorArchiveWindows.cmake")
elseif(EMSCRIPTEN)
    include("${CMAKE_CURRENT_LIST_DIR}/ParlorArchiveWeb.cmake")
endif()

# parlor_add_game(NAME SOURCES file... [ASSETS folder] [LIBRARIES target...] [FILES file...] [FORMATS format...]
#                 [WEB_STORAGE_KEY key] [TITLE text] [ICON file.png])
# makes the program NAME, with ASSETS packed into NAME.pak beside it. The targets `package` and NAME_package make its
# archive, with FILES. A game with ASSETS reads GIF, WebP and tracker files only if that folder has some, or FORMATS
# names them. In a browser, the key keeps its saves apart from those of other games with the same id.
# TITLE and ICON are what Windows and a phone's home screen show of it.
function(parlor_add_game name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "ASSETS;WEB_STORAGE_KEY;TITLE;ICON" "SOURCES;LIBRARIES;FILES;FORMATS")
    if(DEFINED arg_UNPARSED_ARGUMENTS OR NOT DEFINED arg_SOURCES OR "ASSETS" IN_LIST arg_KEYWORDS_MISSING_VALUES)
        list(JOIN ARGV " " given)
        message(FATAL_ERROR "parlor_add_game takes NAME SOURCES file... [ASSETS folder] [LIBRARIES target...] "
                            "[FILES file...] [FORMATS format...] [WEB_STORAGE_KEY key] [TITLE text] [ICON file.png], "
                            "not: ${given}")
    endif()
    include("${CMAKE_CURRENT_FUNCTION_LIST_DIR}/ParlorFormats.cmake")
    foreach(format IN LISTS arg_FORMATS)
        if(NOT format IN_LIST parlor_optional_formats)
            list(JOIN parlor_optional_formats ", " known)
            message(FATAL_ERROR "parlor_add_game: FORMATS takes any of ${known}, but not \"${format}\"")
        endif()
    endforeach()
    if(NOT "${arg_WEB_STORAGE_KEY}" MATCHES "^[A-Za-z0-9_.-]*$")
        message(FATAL_ERROR "parlor_add_game: the WEB_STORAGE_KEY \"${arg_WEB_STORAGE_KEY}\" may hold only letters, "
                            "digits, dots, hyphens and underscores")
    endif()

    add_executable(${name} ${arg_SOURCES})
    target_link_libraries(${name} PRIVATE ${arg_LIBRARIES} parlor::parlor)
    set_target_properties(${name} PROPERTIES PARLOR_WEB_STORAGE_KEY "${arg_WEB_STORAGE_KEY}")
    parlor_set_identity(${name} "${arg_TITLE}" "${arg_ICON}")

    set(pack "")
    if(DEFINED arg_ASSETS)
        get_filename_component(arg_ASSETS "${arg_ASSETS}" ABSOLUTE)
        set(pack "$<TARGET_FILE_DIR:${name}>/$<TARGET_FILE_BASE_NAME:${name}>.pak")
        parlor_add_pack(${name} "${arg_ASSETS}" "${pack}" ${arg_FORMATS})
    endif()

    # `parlor dev` finds the games there. The list starts afresh with each configuration.
    get_property(has_list GLOBAL PROPERTY PARLOR_HAS_GAME_LIST)
    if(NOT has_list)
        file(REMOVE_RECURSE "${CMAKE_BINARY_DIR}/parlor-games")
        set_property(GLOBAL PROPERTY PARLOR_HAS_GAME_LIST ON)
    endif()
    file(GENERATE OUTPUT "${CMAKE_BINARY_DIR}/parlor-games/${name}" CONTENT "$<TARGET_FILE:${name}>\n${arg_ASSETS}"
         CONDITION $<CONFIG:Debug> NEWLINE_STYLE UNIX)

    if(COMMAND parlor_add_archive)
        set(files "")
        foreach(file IN LISTS arg_FILES)
            get_filename_component(file "${file}" ABSOLUTE)
            list(APPEND files "${file}")
        endforeach()
        parlor_add_archive(${name} "${pack}" "${files}")
        set_property(GLOBAL APPEND PROPERTY PARLOR_ARCHIVES ${name}_package)
        cmake_language(DEFER DIRECTORY "${CMAKE_SOURCE_DIR}" CALL parlor_add_package_target)
    endif()

    # Inside Parlor's own tree, `./dev build` builds it.
    if(PARLOR_PROGRAMS AND PROJECT_NAME STREQUAL "parlor")
        add_dependencies(programs ${name})
    endif()
endfunction()

# parlor_use_fast_linker(TARGET...) links those with lld, if the system has it.
function(parlor_use_fast_linker)
    include(CheckLinkerFlag)
    check_linker_flag(CXX -fuse-ld=lld PARLOR_HAS_LLD)
    if(PARLOR_HAS_LLD)
        set_property(TARGET ${ARGN} APPEND PROPERTY LINK_OPTIONS -fuse-ld=lld)
    endif()
endfunction()

# parlor_add_pack(NAME FOLDER PACK [format...]) packs the folder, and builds NAME with the formats that it needs.
# The script runs in every build and decides for itself, so a file that comes or goes needs no new configuration.
function(parlor_add_pack name folder pack)
    get_filename_component(folder "${folder}" ABSOLUTE)
    if(NOT IS_DIRECTORY "${folder}")
        message(FATAL_ERROR "parlor_add_game: there is no folder ${folder}")
    endif()
    set(left_out "${CMAKE_CURRENT_BINARY_DIR}/CMakeFiles/${name}_left_out.cpp")
    target_sources(${name} PRIVATE "${left_out}")
    set_source_files_properties("${left_out}" PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON SKIP_PRECOMPILE_HEADERS ON)
    add_custom_target(${name}_assets
        COMMAND "${CMAKE_COMMAND}" "-Dfolder=${folder}" "-Dpack=${pack}" "-Dleft_out=${left_out}" "-Dformats=${ARGN}"
                "-Dwork=${CMAKE_CURRENT_BINARY_DIR}/CMakeFiles/${name}_assets.work"
                -P "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/ParlorPack.cmake"
        BYPRODUCTS "${left_out}"
        COMMENT "Updating the pack of ${name}"
        VERBATIM)
    add_dependencies(${name} ${name}_assets)
endfunction()

# It runs when all of the project has been read, since CPack keeps the name `package` if the project uses it.
function(parlor_add_package_target)
    if(EXISTS "${CMAKE_BINARY_DIR}/CPackConfig.cmake")
        return()
    endif()
    if(NOT TARGET package)
        add_custom_target(package)
    endif()
    get_property(archives GLOBAL PROPERTY PARLOR_ARCHIVES)
    add_dependencies(package ${archives})
endfunction()
