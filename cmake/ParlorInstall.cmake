include(CMakePackageConfigHelpers)

set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/parlor)

install(TARGETS parlor ${PARLOR_LIBRARIES} EXPORT parlor-targets)
if(TARGET parlor_online)
    install(TARGETS parlor_online EXPORT parlor-targets)
endif()
install(EXPORT parlor-targets NAMESPACE parlor:: DESTINATION ${package_dir})
install(DIRECTORY include/parlor TYPE INCLUDE)
install(FILES CHANGELOG.md LICENSE README.md TYPE DOC)
install(DIRECTORY deploy docs examples games starter TYPE DOC)
install(DIRECTORY ${PROJECT_BINARY_DIR}/notices DESTINATION ${package_dir})
if(TARGET parlor_command)
    install(TARGETS parlor_command)
    if(PARLOR_CROSS_TARGET STREQUAL "windows")
        install(FILES $<TARGET_RUNTIME_DLLS:parlor_command> TYPE BIN)
    endif()
endif()

# A build for another system compiles the engine from this source. The package's scripts are those of its cmake folder.
install(FILES CMakeLists.txt LICENSE DESTINATION ${package_dir}/source)
install(DIRECTORY cmake include src DESTINATION ${package_dir}/source)
install(DIRECTORY tools/font_table DESTINATION ${package_dir}/source/tools)
if(PARLOR_HAS_PHYSICS)
    install(FILES ${PARLOR_BOX2D_FOLDER}/CMakeLists.txt ${PARLOR_BOX2D_FOLDER}/LICENSE DESTINATION ${package_dir}/source/box2d)
    install(DIRECTORY ${PARLOR_BOX2D_FOLDER}/include ${PARLOR_BOX2D_FOLDER}/src DESTINATION ${package_dir}/source/box2d)
endif()
# The manual's links to the headers and the source lead to that copy. An archive for Windows can hold no links.
if(NOT WIN32)
    file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/doc_links)
    file(RELATIVE_PATH docs_to_source ${CMAKE_INSTALL_FULL_DOCDIR} ${CMAKE_INSTALL_FULL_LIBDIR}/cmake/parlor/source)
    foreach(folder cmake include src)
        file(CREATE_LINK ${docs_to_source}/${folder} ${PROJECT_BINARY_DIR}/doc_links/${folder} SYMBOLIC RESULT linked)
    endforeach()
    install(DIRECTORY ${PROJECT_BINARY_DIR}/doc_links/ TYPE DOC)
endif()

# The libraries that were built from source go along, with the one header library that Parlor's own headers include.
foreach(name IN LISTS parlor_libraries_${PARLOR_STATIC_TARGET})
    parlor_read_recipe(${name} ${PARLOR_STATIC_TARGET})
    if(recipe_SHARED)
        install(FILES $<TARGET_FILE:parlor::library_${name}> DESTINATION ${package_dir}/libraries/bin)
    endif()
    if(recipe_LIBRARY)
        install(FILES $<TARGET_LINKER_FILE:parlor::library_${name}> DESTINATION ${package_dir}/libraries/lib)
    endif()
endforeach()
if(PARLOR_CROSS_TARGET)
    install(DIRECTORY ${PARLOR_LIBRARY_PREFIX}/include/nlohmann DESTINATION ${package_dir}/libraries/include)
endif()

# parlor_write_config(FILE SOURCE LIBRARIES NOTICES) writes a parlor-config.cmake that has those in these folders.
function(parlor_write_config file source libraries notices)
    configure_file(cmake/parlor-config.cmake.in ${file} @ONLY)
endfunction()

set(here [[${CMAKE_CURRENT_LIST_DIR}]])
parlor_write_config(${PROJECT_BINARY_DIR}/to_install/parlor-config.cmake ${here}/source ${here}/libraries ${here}/notices)

# The build folder is laid out as a prefix too, so that find_package works on it with no install.
set(built_package ${PROJECT_BINARY_DIR}/${package_dir})
parlor_write_config(${built_package}/parlor-config.cmake
                    ${PROJECT_SOURCE_DIR} "${PARLOR_LIBRARY_PREFIX}" ${PROJECT_BINARY_DIR}/notices)
export(EXPORT parlor-targets NAMESPACE parlor:: FILE ${built_package}/parlor-targets.cmake)
# Most projects need no change for a new major version, so one that asks for an older release gets this one.
write_basic_package_version_file(${built_package}/parlor-config-version.cmake COMPATIBILITY AnyNewerVersion
                                 ARCH_INDEPENDENT)
install(FILES ${PROJECT_BINARY_DIR}/to_install/parlor-config.cmake ${built_package}/parlor-config-version.cmake
        DESTINATION ${package_dir})
