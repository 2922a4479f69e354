include(CMakePackageConfigHelpers)

set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/parlor)
get_target_property(libraries parlor INTERFACE_LINK_LIBRARIES)
list(TRANSFORM libraries REPLACE "::" "_")

install(TARGETS parlor ${libraries} EXPORT parlor-targets)
install(EXPORT parlor-targets NAMESPACE parlor:: DESTINATION ${package_dir})
install(DIRECTORY include/parlor TYPE INCLUDE)
install(FILES LICENSE TYPE DOC)
if(TARGET parlor_command)
    install(TARGETS parlor_command)
endif()

write_basic_package_version_file(${PROJECT_BINARY_DIR}/parlor-config-version.cmake COMPATIBILITY SameMajorVersion)
install(FILES cmake/parlor-config.cmake cmake/ParlorDependencies.cmake cmake/ParlorEmbed.cmake cmake/ParlorFiles.cmake
              cmake/ParlorGame.cmake cmake/ParlorPack.cmake
              ${PROJECT_BINARY_DIR}/parlor-config-version.cmake
        DESTINATION ${package_dir})
