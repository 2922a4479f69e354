cmake_policy(VERSION 3.25)

# parlor_add_game(NAME SOURCES file... [ASSETS folder] [LIBRARIES target...] [FILES file...]) makes the program NAME,
# with ASSETS packed into NAME.pak beside it. FILES go into its archive. See docs/shipping.md.
function(parlor_add_game name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "ASSETS" "SOURCES;LIBRARIES;FILES")
    if(DEFINED arg_UNPARSED_ARGUMENTS OR NOT DEFINED arg_SOURCES OR "ASSETS" IN_LIST arg_KEYWORDS_MISSING_VALUES)
        list(JOIN ARGV " " given)
        message(FATAL_ERROR "parlor_add_game takes NAME SOURCES file... [ASSETS folder] [LIBRARIES target...] "
                            "[FILES file...], not: ${given}")
    endif()

    add_executable(${name} ${arg_SOURCES})
    target_link_libraries(${name} PRIVATE ${arg_LIBRARIES} parlor::parlor)

    if(DEFINED arg_ASSETS)
        cmake_path(ABSOLUTE_PATH arg_ASSETS NORMALIZE)
        string(REGEX REPLACE "/$" "" folder "${arg_ASSETS}")
        if(NOT IS_DIRECTORY "${folder}")
            message(FATAL_ERROR "parlor_add_game: there is no folder ${folder}")
        endif()
        set(pack "$<TARGET_FILE_DIR:${name}>/$<TARGET_FILE_BASE_NAME:${name}>.pak")
        add_custom_target(${name}_assets
            COMMAND "${CMAKE_COMMAND}" "-Dfolder=${folder}" "-Dpack=${pack}"
                    "-Dwork=${CMAKE_CURRENT_BINARY_DIR}/CMakeFiles/${name}_assets.work"
                    -P "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/ParlorPack.cmake"
            COMMENT "Updating the pack of ${name}"
            VERBATIM)
        add_dependencies(${name} ${name}_assets)
    endif()

    # Inside Parlor's own tree, `./dev build` builds it.
    if(PARLOR_PROGRAMS AND PROJECT_NAME STREQUAL "parlor")
        add_dependencies(programs ${name})
    endif()
endfunction()
