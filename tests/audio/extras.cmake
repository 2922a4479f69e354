target_link_libraries(test-audio PRIVATE xxHash::xxhash SndFile::sndfile)
add_dependencies(test-audio programs)

# Games compile these stand-ins for the formats that they leave out. This target is there for the linter.
add_library(left_out_formats OBJECT EXCLUDE_FROM_ALL
    ${PROJECT_SOURCE_DIR}/src/audio/codecs/tracker_codec_left_out.cpp
    ${PROJECT_SOURCE_DIR}/src/image/codecs/gif_left_out.cpp ${PROJECT_SOURCE_DIR}/src/image/codecs/webp_left_out.cpp)
target_link_libraries(left_out_formats PRIVATE parlor::audio parlor::image)
parlor_target_defaults(left_out_formats)
