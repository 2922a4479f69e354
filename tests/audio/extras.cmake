target_link_libraries(test-audio PRIVATE xxHash::xxhash PkgConfig::parlor_sndfile)
add_dependencies(test-audio programs)
