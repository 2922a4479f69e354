target_link_libraries(test-audio PRIVATE PkgConfig::parlor_libxxhash SndFile::sndfile)
add_dependencies(test-audio programs)
