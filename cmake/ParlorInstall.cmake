include(CMakePackageConfigHelpers)

set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/parlor)
get_target_property(libraries parlor INTERFACE_LINK_LIBRARIES)
list(TRANSFORM libraries REPLACE "::" "_")

install(TARGETS parlor ${libraries} EXPORT parlor-targets)
install(EXPORT parlor-targets NAMESPACE parlor:: DESTINATION ${package_dir})
install(DIRECTORY include/parlor TYPE INCLUDE)
install(FILES CHANGELOG.md LICENSE README.md TYPE DOC)
install(DIRECTORY docs examples games starter TYPE DOC)
# The manual's links to the headers and the source lead to the copy that is installed below.
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/doc_links)
file(RELATIVE_PATH docs_to_source ${CMAKE_INSTALL_FULL_DOCDIR} ${CMAKE_INSTALL_FULL_LIBDIR}/cmake/parlor/source)
foreach(folder cmake include src)
    file(CREATE_LINK ${docs_to_source}/${folder} ${PROJECT_BINARY_DIR}/doc_links/${folder} SYMBOLIC RESULT linked)
endforeach()
install(DIRECTORY ${PROJECT_BINARY_DIR}/doc_links/ TYPE DOC)
if(TARGET parlor_command)
    install(TARGETS parlor_command)
    install(DIRECTORY ${PROJECT_BINARY_DIR}/command_notices/ DESTINATION ${CMAKE_INSTALL_DOCDIR}/command_notices)
endif()

# The build folder is laid out as a prefix too, so that find_package works on it with no install.
set(built_package ${PROJECT_BINARY_DIR}/${package_dir})
export(EXPORT parlor-targets NAMESPACE parlor:: FILE ${built_package}/parlor-targets.cmake)
write_basic_package_version_file(${built_package}/parlor-config-version.cmake COMPATIBILITY SameMajorVersion
                                 ARCH_INDEPENDENT)
install(FILES ${built_package}/parlor-config-version.cmake DESTINATION ${package_dir})
foreach(file parlor-config.cmake ParlorArchiveLinux.cmake ParlorDependencies.cmake ParlorEmbed.cmake ParlorFiles.cmake
        ParlorGame.cmake ParlorNotices.cmake ParlorPack.cmake notices-readme.txt)
    configure_file(cmake/${file} ${built_package}/${file} COPYONLY)
    install(FILES cmake/${file} DESTINATION ${package_dir})
endforeach()
file(COPY ${PROJECT_BINARY_DIR}/notices DESTINATION ${built_package})
install(DIRECTORY ${PROJECT_BINARY_DIR}/notices DESTINATION ${package_dir})

# A game's cross build compiles the engine too, from this source.
file(CONFIGURE OUTPUT ${built_package}/parlor-source.cmake @ONLY
     CONTENT "set(parlor_source [==[@PROJECT_SOURCE_DIR@]==])\n")
install(FILES CMakeLists.txt LICENSE DESTINATION ${package_dir}/source)
install(DIRECTORY cmake include src DESTINATION ${package_dir}/source)
