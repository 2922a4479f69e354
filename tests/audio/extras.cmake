target_link_libraries(test-audio PRIVATE PkgConfig::parlor_libxxhash PkgConfig::parlor_sndfile)
add_dependencies(test-audio programs)
