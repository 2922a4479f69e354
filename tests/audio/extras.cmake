target_link_libraries(test-audio PRIVATE xxHash::xxhash SndFile::sndfile)
add_dependencies(test-audio programs)
